solver-contradiction-number = 没有任何布雷方式能满足第 { $row } 行第 { $column } 列的数字。
solver-contradiction-count = 没有任何布雷方式能同时满足数字和总雷数。
solver-too-complex = 这个局面过于复杂，无法精确求解。
solver-cancelled = 计算已取消。
deal-not-found = 找不到从这一格开始无需猜测的 { $size }、{ $mines } 雷棋盘。请调整雷数或加大棋盘。

reasoning-one-number = 单个数字
reasoning-two-numbers = 两个数字
reasoning-chain = 连锁推理
reasoning-mine-count = 剩余雷数

difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
difficulty-evil = 地狱
rating = { $difficulty }{ $steps ->
        [0] {""}
       *[other] ，有 { $steps } 个难点
    }
category-graded = { $board }，无猜·{ $difficulty }
deal-not-that-hard = 找不到从这一格开始难度为“{ $difficulty }”的 { $size }、{ $mines } 雷棋盘。请调整难度、雷数或大小。

verdict-no-start = 没有起始格，第一次点击就可能踩雷。
verdict-cleared = 起始格已经翻开了整个棋盘，没有可玩的内容。
verdict-no-guess = 仅凭推理即可完成。难度：{ $rating }。
verdict-few-left = 起始格翻开后只剩 { $cells } 个安全格可找。
verdict-needs-guess = 这个棋盘需要猜测：有 { $cells } 格无法靠推理确定。
verdict-too-complex = 这个棋盘过于复杂，无法判断是否需要猜测。

hint-wrong-flag = 第 { $row } 行第 { $column } 列的旗插错了。{ $proof }
hint-guess = 没有可以确定安全的格子。{ $guess }

guess-cell = 第 { $row } 行第 { $column } 列
guess-safe = { $cell }是安全的。
guess-fifty-fifty = { $cell }是无法靠推理解开的二选一，不如现在就猜。
guess-safe-or-fifty-fifty = 试试{ $cell }，风险 { $risk }：它要么安全，要么属于迟早要猜的二选一。
guess-exact = 试试{ $cell }，风险 { $risk }：没有哪一格的胜率比它更高。
guess-sealed = 试试{ $cell }，风险 { $risk }：棋盘的其余部分帮不了这片区域，而这是其中的最佳走法。
guess-leads-on = 试试{ $cell }，风险 { $risk }：它最有可能既安全又打开局面。
guess-safest = 试试{ $cell }，它的风险最低，为 { $risk }。
guess-win-chance = { $reason }按最佳走法，胜率为 { $chance }。

proof-number = 第 { $row } 行第 { $column } 列的“{ $value }”
sentences = { $first }{ $second }
proof-given-flags = 带边框的 { $given } 面旗插得没错。
proof-given-one = { $number }周围只有 { $value } 格没翻开，所以那里是雷。
proof-given-two = { $first }和{ $second }周围没翻开的格数正好等于数字，所以那些格子都是雷。
proof-given-many = 带边框的格子都是雷：像{ $number }这样，周围没翻开的格数正好等于数字，每一格就都是雷。
proof-pattern = 这就是“{ $pattern }”定式。
proof-pattern-reduced = 减去已知的雷，这就是“{ $pattern }”定式。
pattern-corner = 角
proof-one-safe = { $number }周围{ $value ->
        [0] 没有雷
       *[other] 的 { $value } 颗雷都已确定
    }，所以它周围其余 { $safe } 格是安全的。
proof-one-mines = { $number }还差 { $mines } 颗雷，而它周围只剩 { $mines } 格可以放雷。
proof-two-safe = { $inner }还差 { $need } 颗雷，可放的格子全都与{ $outer }相邻。两个数字因此同时满足，所以后者的其余 { $safe } 格是安全的。
proof-two-mines = { $more }还差 { $need } 颗雷，但它与{ $fewer }共有的格子最多只有 { $shared } 颗。所以它的其余 { $mines } 格是雷{ $safe ->
        [0] 。
       *[other] ，而后者的其余 { $safe } 格是安全的。
    }
proof-chain = { $supposition }{ $others ->
        [0] {""}
       *[other] 标出的其余 { $others } 格同理可得。
    }
proof-suppose-mine = 假如第 { $row } 行第 { $column } 列是雷，{ $outcome }。所以这一格是安全的。
proof-suppose-safe = 假如第 { $row } 行第 { $column } 列不是雷，{ $outcome }。所以这一格是雷。
proof-link-clears = { $number }周围其余的格子就都安全，
proof-link-fills = { $number }周围其余的格子就都是雷，
proof-links-break = { $links }于是{ $number }无法满足
proof-breaks = { $number }就无法与其他高亮的数字同时满足
proof-count = 数一数雷：{ $left ->
        [0] 所有的雷都已确定，所以
       *[other] 还剩 { $left } 颗，无论按数字怎样摆放，
    }{ $conclusion }。
proof-safe = 标出的 { $safe } 格都是安全的
proof-mines = 标出的 { $mines } 格都是雷
proof-both = 标出的格子中都有 { $safe } 格安全、{ $mines } 格是雷

grade-first = 首次点击
grade-safe = 安全
grade-forced-guess = 被迫猜测
grade-early-guess = 提前猜测
grade-avoidable-guess = 可避免的猜测
grade-blunder = 失误
grade-mark = 标记
grade-wasted = 无效点击
grade-unknown = 过于复杂

summary-won = 获胜
summary-won-logic = 全凭推理获胜
summary-won-guessing = 猜测 { $guesses } 次后获胜
summary-unfinished = 中途停止
summary-lost = 失败
summary-lost-first = 第一次点击就踩雷
summary-lost-forced = 输在被迫的猜测
summary-lost-early = 输在提前的猜测
summary-lost-avoidable = 输在可避免的猜测
summary-lost-blunder = 输在失误
summary-ungraded = 有 { $moves } 步过于复杂，无法评定。
summary-fatal-first = 当时还没有任何数字，这颗雷无从预知。
summary-fatal-unknown = 第 { $number } 步踩雷，当时的局面过于复杂，无法评定。
summary-fatal-blunder = 第 { $number } 步翻开的格子可以推出是雷。
summary-fatal-best = 当时没有安全格，第 { $number } 步已经选了最低的风险：{ $risk }。
summary-fatal-forced = 当时没有安全格，第 { $number } 步冒了 { $risk } 的风险，而最低的是 { $lowest }。
summary-fatal-early = 第 { $number } 步在仍有安全格时冒了 { $risk } 的风险，不过翻开它们也无法确定这一格。
summary-fatal-avoidable = 第 { $number } 步冒了 { $risk } 的风险，而当时有 { $safe } 格可以确定安全。
