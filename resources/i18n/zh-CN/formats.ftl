file-too-large = 文件超过 { $megabytes } MB，这是录像和布局文件的大小上限。
file-empty = 文件是空的。
file-unrecognised = 这既不是 Minebook 能读取的录像，也不是它能读取的布局。
file-several = 其中包含多个录像或布局，导入即可全部添加。
format-newer-version = 这是该格式的第 { $version } 版，当前的 Minebook 无法读取，请尝试更新的版本。
json-invalid = 无法读取 JSON：{ $reason }
json-other-format = 这不是 Minebook 的 JSON 文件：其中应有 "format": "{ $format }" 和 "version"。

set-damaged = 文件包已损坏或不完整。
set-empty = zip 文件中没有文件。
set-too-large = zip 文件的内容超过 { $megabytes } MB。请先解压，再导入文件夹。
set-nested = 这是 zip 文件中的 zip 文件。请先解压外层文件，再导入文件夹。
set-unsupported = 此文件需要密码，或使用了 Deflate 以外的压缩方式。请先解压，再导入文件夹。

table-none = 没有找到由格子组成的网格。
table-strange = 第 { $row } 行第 { $column } 列的“{ $text }”不是格子。
table-layout-legend = 请用 * 表示雷，. 表示安全格，S 表示起始格。
table-position-legend = 请用 0 到 8 表示已翻开的格子，? 表示未翻开的格子，F 表示旗。
table-gap = 第 { $row } 行之后有空行或横线。请将其删除，或每次只提供一个网格。
table-empty-under-title = 第 { $line } 行是空的，可能是标题下的空行，也可能是一行安全格。请删除该行或标题。
table-spaces-at-edge = 网格边缘的空格可能是格子，也可能只是留白。请把没有数字的格子都写成 0。
table-size = 网格上方写的尺寸是 { $stated }，但网格是 { $found }。
table-header = 文件头写的是“{ $key }: { $stated }”，但网格中是 { $found }。
table-ragged = 第 { $row } 行有 { $found } 格，而第 1 行有 { $width } 格。

position-header = 第 { $line } 行是多余的一行，或者应写明列数、行数和雷数，例如 30x16x99。
position-missing-rows = 从第 { $line } 行开始的棋盘应有 { $height } 行，实际只有 { $found } 行。
position-width = 第 { $line } 行有 { $found } 格，但棋盘宽 { $width } 格。
position-symbol = 第 { $line } 行第 { $column } 列的“{ $symbol }”不是格子。请使用 0 到 8、H、F、M 或 ?。
position-none = 没有找到局面。请逐行输入，用 0 到 8 表示已翻开的格子，? 表示未翻开的格子。
position-no-mine-count = 局面没有写明棋盘上的雷数。
position-two-signs = “{ $first }”和“{ $second }”都可能表示未翻开的格子。请用 ? 表示未翻开的格子，0 表示空格子。

layout-unrecognised = 这不是布局。请提供由 * 和 . 组成的网格、分享码、链接、Tatham ID 或布局文件。
layout-number = 第 { $row } 行第 { $column } 列的数字是 { $shown }，但周围有 { $mines } 颗雷。
layout-only-squares = 网格中只有方块而没有雷。请用 💣 或 * 表示雷。
layout-position = 这是局面而不是布局：它显示的是进行中的对局，没有给出全部雷的位置。
layout-too-many = 分享码或链接超过 { $most } 个，请分批提供。
format-mine-count = 标明的雷数是 { $stated }，但棋盘上有 { $found } 颗雷。
layout-several = 此文件包含多个棋盘，请每次只提供一个。
layout-no-real-section = 此 .board 文件没有 [real] 部分，因此没有给出雷的位置。
layout-link-damaged = 链接已损坏：b 只能包含数字，m 只能包含 0 到 9 和 a 到 v。
layout-link-server = 此链接指向服务器上的对局，不含布局。请在该网站将棋盘导出为带有 b= 和 m= 的链接。
layout-tatham-damaged = Tatham ID 已损坏：位数与尺寸不符，或起始格不是安全格。
layout-tatham-seed = 此 Tatham ID 是随机种子，不含布局。请先在该游戏中翻开一格，再复制“Specific”中的 ID。
layout-tatham-crowded = 此棋盘的安全格少于 { $cells } 个，Tatham 的 Mines 不会接受这个 ID。
layout-code-damaged = 分享码有误或不完整，请重新完整复制。
layout-picture-without-code = 这张图片中没有可读取的分享码。如果它是谜题卡片，请向发送者索要分享码并粘贴。

picture-unrecognised = 这不是 PNG 或 JPEG 图片。
picture-damaged = 图片已损坏或不完整。
picture-too-large = 图片过大：上限为 { $megabytes } MB、{ $megapixels } 百万像素。
screenshot-no-board = 图片中没有找到扫雷棋盘。棋盘至少要有 4×4 格，每格不小于 12 像素。

replay-unrecognised = 这不是 AVF、RMV、EVF、MVF、RAWVF 或 Minebook JSON 录像。
replay-cut-short = 录像不完整。
replay-events-stop = 录像不完整：事件在 { $seconds } 秒处中断，而文件头表明对局并未在此结束。
replay-damaged-header = 录像的文件头已损坏。
replay-unknown-event = 录像中含有未知代码为 { $code } 的事件。
replay-backwards = 录像已损坏：某个事件的时间早于前一个事件。
replay-too-slow = 录像已损坏：对局时长超过 49 天。
replay-invalid-utf8 = 录像已损坏：其中的名称不是有效的 UTF-8。
replay-recursive-mode = 此对局使用了递归双击或递归标雷（模式 { $mode }），Minebook 无法录像。
replay-no-rules = 此对局使用了“无规则”模式（65535），Minebook 无法录像。
replay-marathon = 这是马拉松（Marathon）对局，Minebook 无法录像。
replay-header-number = 录像的文件头需要一行带整数的“{ $key }:”。
replay-short-row = 录像中棋盘的第 { $row } 行不足 { $width } 格。
replay-event-line = 第 { $line } 行不是 Minebook 能识别的事件：“{ $text }”。

export-start-cells = 此格式无法保存起始格，请将对局导出为 JSON。
export-played-on = 此格式无法保存从录像中途接着玩的对局，请将对局导出为 JSON。
export-timed-out = 此格式无法保存因倒计时结束而失败的对局，请将对局导出为 JSON。
export-timed-click = 此格式无法保存首次点击即结束的对局的用时，请将对局导出为 EVF 或 JSON。
export-too-large = 文件将超过 { $megabytes } MB，Minebook 将无法再读取。
