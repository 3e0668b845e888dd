## Packs, puzzles and cards

tab-puzzles = 谜题
pack-too-long = 一个题包最多包含 { $max } 个布局。
pack-layout-damaged = 题包中的第 { $number } 个布局已损坏，因此整个题包均未导入。{ $cause }
pack-no-results = 你还没有完成这个题包中的任何对局。
import-packs = 新增题包：{ $count }。
card-opens-with = 用 Minebook 打开这张图片即可开始
card-too-large = 这个棋盘太大，无法放入二维码，卡片只能以原文件打开。请同时发送分享码。
card-without-note = 二维码容纳不下全部文字，聊天软件改动图片后这些文字会丢失。
packs = 题包
new-pack = 新建题包…
open-pack = 打开题包或分享码
packs-empty = 还没有题包
packs-empty-advice = 可以打开朋友发来的题包，或者用自己的布局制作一个。
solved-of = { $solved } / { $count }
your-mistakes = 你的失误
your-mistakes-advice = 来自你自己的对局
all-layouts = 所有布局
continue = 继续
pack-menu = 管理
pack-form = 题包
pack-named = 题包“{ $title }”
share-pack = 把题包保存为文件
pack-needs-guesses = 其中有 { $count } 个布局需要猜，或者没有起始格。
share-anyway = 仍然保存
send-answers = 保存我的成绩以发给作者
answers-advice = 把它发给题包的作者，由对方导入。
edit-pack = 编辑题包…
delete-pack = 删除题包
pack-empty = 这个题包是空的
pack-empty-advice = 从布局库中添加布局。
puzzle-next = 下一题
puzzle-unplayed = 还没玩过
puzzle-solved = { $mistakes ->
        [0] ✓ { $time } 秒
       *[other] ✓ { $time } 秒 · { $mistakes } 次失误
    }
puzzle-unsolved = { $mistakes ->
        [0] 未完成
       *[other] 未完成 · { $mistakes } 次失误
    }
puzzle-place = { $pack } · 第 { $number } / { $count } 题
back-to-pack = 返回题包
first-lesson = 第一次玩扫雷？试试第一课。
take-back = 撤回这一步
lesson-mine = 那一格必定是雷
lesson-risk = 那是一次猜测，风险为 { $risk }
lesson-unknown = 那一格并没有被证明安全
lesson-in-line = { $headline }。
lesson-safe = 绿圈标出的 { $count } 格是安全的。
lesson-nothing-safe = 当时没有任何一格是确定安全的。
lesson-wrong-flag = 打叉的旗插在了安全的格子上。
results = 成绩
results-empty = 还没有成绩
results-empty-advice = 玩家在“管理”菜单中选择“保存我的成绩以发给作者”，再把文件发给你。
results-advice = 显示的是首次解出的成绩，点击可观看。
import-answers = 导入成绩…
save-csv = 保存为 CSV
add-to-pack = 加入题包…
pack-has-it = 已包含
pack-layouts = 题包中：{ $count }
pack-add = 从布局库添加
pack-choose-advice = 按游玩顺序点击右侧的布局。
pack-needs-title = 题包需要一个标题。
save-pack = 保存题包
pack-saved = 题包已保存。
see-pack = 查看
pack-deleted = 题包已移入回收站，其中的布局仍然保留。
pack-restored = “{ $title }”已恢复到题包列表。
pack-updated = 题包已更新，你的进度仍然保留。
