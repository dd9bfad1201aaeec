### What is wrong with an input, why an answer is refused, and shared punctuation.

comma = 、
colon = ：
semicolon = ；
full-stop = 。
luogu = 洛谷

table-is-wrong = fewest 自己的快速解法在这组操作下有误，因此不能评测：{ $violation }
cannot-write-answers = 无法写出答案

the-start = 起始数
the-count = 询问个数
the-count-of-targets = 目标数的个数
the-cap = 步数上限
a-cap-or-the-end = 步数上限（或表示结束的 -1）
a-target = 目标数
a-board = 魔板状态
a-cell = 一个 1 到 8 的数字
cells = 连续 { $cells } 个数字
next-token = 下一个数或格子（不带多余的符号或 0）
a-space = 空格
end-of-line = 换行
end-of-file = 文件末尾
end-of-input = 输入末尾
carriage-return = 回车符（行尾只能用 LF）
byte-order-mark = 字节顺序标记（BOM）
not-ascii = 非 ASCII 字节 { $byte }
the-distance = 最少步数
the-move-count = 步数
the-word = 操作序列

at-place = 第 { $line } 行第 { $column } 列：{ $cause }
note-at-line = 第 { $line } 行：{ $warning }
found-instead = 这里应该是{ $expected }，读到的却是 { $found }
input-ends = 这里应该是{ $expected }，但输入已经结束
input-too-large = 输入超过了 256 MiB 的上限
too-many-queries = 输入的询问个数或数据组数超过了 10,000,000 的上限
no-room-for-cases = 内存不足，存不下这么多组数据
no-room-for-targets = 内存不足，存不下这么多目标数
bad-start = 起始数 { $cause }
too-few-targets = 询问个数是 { $count }，但输入里只有 { $targets } 个目标数
too-many-targets = 询问个数是 { $count }，但后面还有多余的目标数
thousands-separator = { $what }不要带千位分隔符
zero-is-unreachable = 有目标数含 0，而任何操作都变不出 0，所以这样的询问答案都是 -1
run-of-cells = 魔板有 8 格，而 { $text } 有 { $size } 格
short-board = 魔板不完整：应有 8 格，只读到 { $cells } 格
read-clockwise = 两行各四个数会像评测网站那样按顺时针读入，与看上去的摆法不同；如果想表示看上去的摆法，请把第二行倒过来写
start-without-target = 最后一个初始状态缺少目标状态
leading-zero = { $what }有前导零
out-of-range = { $what }是 { $value }，不在 { $least } 到 { $most } 之间
part-holds-zero = { $what }含有 0
too-many-digits = { $what }有 { $length } 位，而题目最多允许 { $most } 位
repeated-cell = 数字 { $cell } 重复了

malformed-line = 第 { $line } 行应该是{ $expected }，实际是{ $found }
integer-alone = 单独一个整数（{ $what }）
word-without-spaces = 不含空格的操作序列
nothing-after-word = 空的（操作序列在上一行已经结束）
at-most-letters = 不超过 { $count } 个字母
one-letter = 一个字母
count-and-word = 用空格隔开的步数和操作序列，或者单独的 0 或 -1
line-is-empty = 空行
line-is = {" "}{ $text }
line-is-marked = 字节顺序标记（BOM）加上 { $rest }
part-is-missing = 缺少{ $part }
extra-line = 答案已经输出完，第 { $line } 行却还有 { $text }
lines-are-wrong = 答案都对，但从第 { $answer } 个答案起换行的位置不对

start-to-target = { $start } → { $target }
board-from = { $start } → { $target }
board-within = { $query }（限 { $cap } 步）
no-query = 没有询问
an-empty-line = 空行
unreadable-answer = 无法识别的答案
end-of-output = （没有读到，输出提前结束了）
answer-then = { $answer }，后面还有 { $extra }
rejected = { $query }：应为 { $expected }，实际是 { $got }；{ $reason }
rejected-in-batch = 第 { $place } 个询问，{ $rejected }（{ $queries } 个询问中错了 { $wrong } 个）

no-path = 无论怎样操作都到不了目标数
path-exists = 按 { $path } 就能得到目标数
no-move-is-needed = 目标数就是起始数，答案为 0
too-low = 答案偏小：最短的变换过程 { $path } 也要 { $moves } 步
too-high = 答案偏大：{ $path } 只要 { $moves } 步
path-step = {" "}→{" "}
reaches-another = 照这个操作序列做完得到的是 { $end }，不是目标状态
count-differs = 输出的步数是 { $count }，操作序列却有 { $letters } 个字母
over-the-cap = 操作序列有 { $moves } 步，超过了 { $cap } 步的上限

letter-is-no-move = { $letter } 不是合法操作
empty-word-reaches = 不做任何操作就已经是目标状态
word-reaches = 操作序列 { $best } 可以到达目标状态
later-word = 这个操作序列能到达目标状态，步数也对，但字典序不是最小：{ $late } 排在 { $early } 后面
longer-word = 这个操作序列能到达目标状态，但用了 { $moves } 步，其实 { $fewest } 步就够了
