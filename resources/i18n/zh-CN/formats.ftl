file-too-large = 文件超过 { $megabytes } MB，这是录像和布局文件的大小上限。
file-empty = 文件是空的。
file-unrecognised = 这既不是 Minebook 能读取的录像，也不是它能读取的布局。
format-newer-version = 这是该格式的第 { $version } 版，当前的 Minebook 无法读取，请尝试更新的版本。
json-invalid = 无法读取 JSON：{ $reason }
json-other-format = 这不是 Minebook 的 JSON 文件：其中应有 "format": "{ $format }" 和 "version"。

position-none = 没有找到局面。局面的第一行应写明列数、行数和雷数，例如 30x16x99。
position-header = 第 { $line } 行是多余的一行，或者应写明列数、行数和雷数，例如 30x16x99。
position-missing-rows = 从第 { $line } 行开始的棋盘应有 { $height } 行，实际只有 { $found } 行。
position-width = 第 { $line } 行有 { $found } 格，但棋盘宽 { $width } 格。
position-symbol = 第 { $line } 行第 { $column } 列的“{ $symbol }”不是格子。请使用 0 到 8、H、F、M 或 ?。

layout-unrecognised = 这不是布局。请提供由 * 和 . 组成的网格、分享码、链接、Tatham ID 或布局文件。
layout-symbol = 第 { $row } 行第 { $column } 列的“{ $symbol }”不是格子。请用 * 表示雷，. 表示安全格，S 表示起始格。
layout-ragged = 第 { $row } 行有 { $found } 格，而第 1 行有 { $width } 格。
layout-gap = 第 { $row } 行之后有空行。请删除空行，或每次只提供一个网格。
layout-number = 第 { $row } 行第 { $column } 列的数字是 { $shown }，但周围有 { $mines } 颗雷。
format-mine-count = 标明的雷数是 { $stated }，但棋盘上有 { $found } 颗雷。
layout-position = 这是局面而不是布局：标明有 { $stated } 颗雷，却没有给出位置。
layout-several = 此文件包含多个棋盘，请每次只提供一个。
layout-header = 文件头写的是“{ $key }: { $stated }”，但网格中是 { $found }。
layout-no-real-section = 此 .board 文件没有 [real] 部分，因此没有给出雷的位置。
layout-link-damaged = 链接已损坏：b 只能包含数字，m 只能包含 0 到 9 和 a 到 v。
layout-link-server = 此链接指向服务器上的对局，不含布局。请在该网站将棋盘导出为带有 b= 和 m= 的链接。
layout-tatham-damaged = Tatham ID 已损坏：位数与尺寸不符，或起始格不是安全格。
layout-tatham-seed = 此 Tatham ID 是随机种子，不含布局。请先在该游戏中翻开一格，再复制“Specific”中的 ID。
layout-tatham-crowded = 此棋盘的安全格少于 { $cells } 个，Tatham 的 Mines 不会接受这个 ID。
layout-code-damaged = 分享码有误或不完整，请重新完整复制。
layout-picture-without-code = 这张图片不含分享码，聊天软件常会将其去除。请向发送者索取分享码并粘贴。

picture-unrecognised = 这不是 PNG 或 JPEG 图片。
picture-damaged = 图片已损坏或不完整。
picture-too-large = 图片过大：上限为 { $megabytes } MB、{ $megapixels } 百万像素。

replay-unrecognised = 这不是 AVF、RMV、EVF、MVF、RAWVF 或 Minebook JSON 录像。
replay-cut-short = 录像不完整。
replay-events-stop = 录像不完整：事件在 { $seconds } 秒处中断，而文件头表明对局并未在此结束。
replay-damaged-header = 录像的文件头已损坏。
replay-unknown-event = 录像中含有未知代码为 { $code } 的事件。
replay-backwards = 录像已损坏：某个事件的时间早于前一个事件。
replay-too-slow = 录像已损坏：对局时长超过 49 天。
replay-invalid-utf8 = 录像已损坏：其中的名称不是有效的 UTF-8。
replay-recursive-mode = 此对局使用了递归双击或递归标雷（模式 { $mode }），Minebook 无法回放。
replay-no-rules = 此对局使用了“无规则”模式（65535），Minebook 无法回放。
replay-marathon = 这是马拉松（Marathon）对局，Minebook 无法回放。
replay-header-number = 录像的文件头需要一行带整数的“{ $key }:”。
replay-short-row = 录像中棋盘的第 { $row } 行不足 { $width } 格。
replay-event-line = 第 { $line } 行不是 Minebook 能识别的事件：“{ $text }”。

export-start-cells = 此格式无法保存起始格，请将对局导出为 JSON。
export-played-on = 此格式无法保存从录像中途接着玩的对局，请将对局导出为 JSON。
export-timed-out = 此格式无法保存因倒计时结束而失败的对局，请将对局导出为 JSON。
export-timed-click = 此格式无法保存首次点击即结束的对局的用时，请将对局导出为 EVF 或 JSON。
export-too-large = 文件将超过 { $megabytes } MB，Minebook 将无法再读取。
