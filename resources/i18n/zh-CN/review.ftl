## A game in one sentence

summary-won-probing = 开局之后全凭推理获胜
summary-lost-probe = 开局试探时踩雷
summary-lost-toss = 输在二选一
summary-lost-flag = 输在插错的旗
summary-lost-inaccurate = 输在欠佳的猜测
summary-fatal-probe = 第 { $number } 步是开局试探，风险为 { $risk }，这是快速开局的代价。
summary-fatal-toss = 第 { $number } 步是无法推理的二选一。
summary-fatal-flag = 第 { $placed } 步把旗插在了第 { $row } 行第 { $column } 列的安全格上，第 { $number } 步的双击因此踩雷。
summary-fatal-chance = 当时没有安全格，但第 { $number } 步使胜率从 { $best } 降到了 { $played }。
summary-fatal-riskier = 当时没有安全格，但第 { $number } 步冒了 { $risk } 的风险，而引擎的选择只有 { $best }。
summary-fatal-sound = 当时没有安全格，第 { $number } 步猜得合理，风险为 { $risk }。
summary-game = { $luck }{ $pauses ->
        [0] 。
        [1] ，一次停顿用了 { $time } 秒。
       *[other] ，最长的 { $pauses } 次停顿共用了 { $time } 秒。
    }
luck-all-avoidable = { $count ->
        [1] 唯一的一次猜测
       *[other] { $count } 次猜测都
    }本可避免
luck-avoidable = { $guesses } 次猜测中有 { $count } 次本可避免
luck-inaccurate = 有 { $count } 次猜测本可以选得更好
luck-sound = { $count ->
        [1] 唯一的一次猜测
       *[other] { $count } 次猜测都
    }无法靠推理避免
luck-probes = 除了开局的 { $count } 次试探，没有一步是猜的
luck-none = 没有一步是猜的

## Moments

move-hesitated = 停顿 { $time } 秒
move-proven-mine = 已证明是雷
moment-probe = 开局试探：{ $risk }
moment-forced = 被迫猜测：{ $risk }
moment-early = 提前猜测：{ $risk }
moment-avoidable = 可避免的猜测：{ $risk }
moment-inaccurate = 欠佳的猜测：{ $risk }
moment-toss = 二选一
moment-toss-won = 二选一，猜对了
moment-toss-lost = 二选一，猜错了
moment-wrong-flag = 插错旗
moment-misled = 错旗导致双击踩雷

detail-by-pointer = { $technique }，就在指针旁
detail-by-last-move = { $technique }，就在上一步旁边
detail-far = { $technique }，在 { $cells } 格之外
detail-nothing-safe = 当时没有安全格
detail-probe = 为了点出空白区域
detail-toss = 任何推理都无法确定
detail-chance-fell = 胜率 { $best } → { $played }
detail-riskier = 引擎所选的风险为 { $best }
detail-sound = 没有安全格，选得合理
detail-early = 继续推理也无法确定这一格
detail-first = 当时还没有任何数字
detail-ungraded = 超出了求解器的能力
detail-settled-now = 先翻开 { $cells } 个安全格就能确定
detail-settled-later = 继续推理就能确定
detail-settled-by-count = 最后数雷就能确定
detail-blunder = 这一格可以推出是雷
detail-wrong-flag = 这一格可以推出是安全的
detail-misled = 这面旗是第 { $number } 步插的

explain-pause = 最近的安全格在{ $cell }。
explain-pause-nothing = 当时没有能确定安全的格子，再找也没有用，只能猜了。
explain-blunder = { $cell }可以推出是雷。
explain-wrong-flag = 插旗时，{ $cell }已经可以推出是安全的。
explain-misled = 这次双击依据的是{ $flag }的旗，而那一格可以推出是安全的。
explain-misled-unproven = 这次双击依据的是{ $flag }的旗。那面旗是猜的，下面并没有雷。
explain-settled-now = 先翻开{ $count ->
        [1] { $first }的安全格
       *[other] 绿框中的 { $count } 个安全格
    }，就能确定{ $cell }。
explain-settled-later = 当时还有安全格，顺着推下去会翻开{ $count ->
        [1] { $first }
       *[other] 绿框中的 { $count } 格
    }，那里的数字就能确定{ $cell }。
explain-settled-by-count = 没有哪个数字能确定{ $cell }，但把它留到最后，数雷就能确定。
explain-settled-somehow = 当时还有安全格，顺着推下去就能确定{ $cell }。
explain-probe = { $cell }是开局试探，风险为 { $risk }。这是技巧，不算失误。
explain-early = { $cell }的风险为 { $risk }。当时还有安全格，但顺着推下去也无法确定这一格。
explain-forced = 当时没有安全格。{ $cell }的风险为 { $risk }，最低的是 { $lowest }。
explain-toss = { $cell }处于无法推理的二选一之中。
explain-best = 当时没有安全格，引擎也会选{ $cell }，风险为 { $risk }。
explain-inaccurate = { $cell }的风险为 { $risk }。更好的选择是{ $best }，风险为 { $best_risk }。
explain-sound = 当时没有安全格。{ $cell }的风险为 { $risk }，不比引擎所选的{ $best }（{ $best_risk }）差多少。
explain-chance = 按最佳走法，胜率为 { $chance }。
explain-chance-fell = 胜率从 { $best } 降到了 { $played }。

technique-one-number = 单个数字
technique-two-numbers = 两个数字
technique-chain = 连锁推理
technique-mine-count = 数雷
technique-corner = 拐角定式
technique-pattern = { $pattern } 定式

## The viewer

review-moments = 关键时刻
review-moves = 每一步
review-clicks = 点击
no-moments = 没有明显的停顿、猜测或错旗。
odds-survived = 全部猜中的概率
seconds-per-move = 每步用时
next-moment = 下一时刻
previous-moment = 上一时刻
comment = 评注
comment-on = 评注第 { $number } 步
comment-done = 完成
practise-technique = 练习这个定式
export-moment = 这一时刻的 PNG 图片
moment-caption = { $title }。{ $explanation }
caption-measures = 3BV { $bbbv } · 3BV/s { $speed }

clicks-made = 点击
clicks-wasted = 浪费
clicks-fewest = 最少
clicks-fewest-found = 已知最少
beside-board = 棋盘之外
waste-empty-chord = 没翻开格子的双击
waste-dead-click = 没有效果的点击
waste-flag-taken-back = 插了又撤的旗
waste-unused-flag = 双击没用到的旗

## Practice

practice-find-safe = 高亮的格子中，哪一个是安全的？
practice-find-mine = 高亮的格子中，哪一个是雷？
practice-erred = { $technique }。你在第 { $number } 步于此失误。
practice-paused = { $technique }。第 { $number } 步之前，你在这里停顿了 { $time } 秒。
practice-mines-left = 剩余雷数：{ $mines }。
practice-outside = 请在高亮的格子中选择
practice-right = 正确。这道题 { $days } 天后再出现
practice-mastered = 又答对了，这道题不再出现
practice-mine = 这个格子是雷，这道题稍后会再出现
practice-safe = 这个格子是安全的，这道题稍后会再出现
practice-risky = 这是猜测，它是雷的概率为 { $risk }，这道题稍后会再出现
practice-unproven = 这个格子无法确定，这道题稍后会再出现
practice-waiting = 还有 { $count } 题
practice-empty = 暂无练习题
practice-empty-advice = 你在对局中失误或卡住的地方会出现在这里，答对后还会隔一天、三天、一周和三周再出现。
practice-see-game = 查看对局

costs-title = 代价最大的定式
costs-advice = 最多统计最近 { $games } 局。点击即可练习。
costs-none = 还没有哪个定式让你停顿或踩雷。
costs-time = { $time } 秒
costs-losses = 输 { $count } 局
