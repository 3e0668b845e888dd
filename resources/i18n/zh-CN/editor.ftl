view-draw = 绘制
view-player = 玩家视角
view-path = 解题路径

path-step = 第 { $number } 步，共 { $count } 步：{ $reasoning }
path-solved = 已解完
path-stops = 推理到此为止
path-back = 上一步
path-forward = 下一步
path-back-hard = 上一个最难的步骤
path-forward-hard = 下一个最难的步骤
path-one-number = 单个数字
path-two-numbers = 两个数字
path-hard = 难点

headline-rated = 无需猜测 · { $difficulty }
steps-hard = { $count ->
        [0] 没有难点
       *[other] { $count } 个难点
    }
steps-two-numbers = { $count } 步用到两个数字
steps-one-number = { $count } 步只用单个数字

easier = 简单些
harder = 难一些
scatter = 在图案周围撒雷
scatter-short = 在图案周围撒雷
fewer-starts = 移除多余的起始格
within-selection = 只有选中的格子可以改动。
adjust-needs-no-guess = 只有无需猜测的棋盘才能调整难度。
none-easier = 找不到能让它更简单的小改动。
none-harder = 找不到能让它更难的小改动。
no-scatter = 找不到在图案周围撒雷且无需猜测的办法。请给图案多留些空地。
change-before = 改动前：{ $rating }。
change-pairs = 用到两个数字的步骤从 { $before } 步变为 { $after } 步。
note-for-player = 给玩家的话

no-guess-off = 关闭
no-guess-is-off = 无猜：关
no-guess-any = 任意难度
