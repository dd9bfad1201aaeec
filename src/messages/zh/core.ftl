### The core's errors, the system's, the clauses and the parts. Their English is their own `Display`.

clause = “{ $title }”（规范第 { $id } 条）
violation =
    违反规则 { $clause }
      输入      { $input }
      正确答案  { $expected }
      实际输出  { $got }
      理由      { $reason }

not-a-number = { $text } 不是合法的数：{ $cause }
not-a-target = { $text } 不是合法的目标数：只能由数字组成
not-a-board = { $text } 不是合法的魔板状态：{ $cause }
not-a-move = { $text } 不是合法的操作：请写成 A=87654321 的形式
not-a-shard = { $text } 不是合法的分片：请写成 K/N，K 在 1 到 N 之间，例如 2/4
not-an-edition = 没有 { $text } 这个题目版本：可选的有 { $names }
only-a-judge = 没有 { $text } 这个题目版本：{ $judges } 对应的是 { $edition }
only-digits = 只能由数字 1 到 9 组成
holds-zero = 其中有 0，而本题只用数字 1 到 9
over-nine-digits = 最多只能有 9 位
target-with-zero = 含 0 的目标数
huge-target = 至少 20 位的目标数
cell-for-another = 数字 { $repeated } 重复了，而且缺少数字 { $missing }
stray-cell = 魔板上只能有 1 到 8，这里却出现了 { $cell }
cells-are-digits = 请用数字写出每一格，例如 12345678
cell-count = 应有 8 格，这里有 { $count } 格
move-count = 操作应有 1 到 8 种，这里有 { $count } 种
move-name = 操作名必须是大写字母，{ $name } 不是
move-twice = 操作 { $letter } 定义了两次
no-other-moves = 数字生成游戏的操作不能更改
own-starts = { $edition } 的起点由每份输入自己给出

search-too-large = 内存不足：从 { $length } 位的起始数开始搜索需要 { $mebibytes } MiB
start-too-long = 起始数有 { $length } 位，超过了 { $limit } 位的上限（{ $job }）
reference-engine = 参考实现

no-move-makes-zero = 目标数含 0，而任何操作都变不出 0
longer-than-start = 目标数的位数比起始数多
digit-cannot-be-made = 目标数中数字 { $digit } 的个数比起始数中的多，而插入的数字必须严格介于起始数的最小数字和最大数字之间

not-found = 文件或文件夹不存在
permission-denied = 没有权限
already-exists = 同名文件或文件夹已经存在
is-a-folder = 这是文件夹，不是文件
not-a-directory = 路径中有一项不是文件夹
folder-not-empty = 文件夹不是空的
read-only = 磁盘是只读的
disk-full = 磁盘空间不足
file-too-large = 文件太大
bad-file-name = 文件名不合法或太长
in-use = 文件正被占用
out-of-memory = 内存不足
broken-pipe = 管道已经关闭
system-error = { $cause }（系统错误 { $code }）

D1 = 每个数都由数字 1 到 9 组成
D2 = 交换的是两个不同的数字
D3 = 删除一个数字后至少还剩一位
D4 = 插入的数字必须大于左邻、小于右邻
D5 = 位数不能超过起始数
D6 = 变换过程从起始数到目标数，每步一次操作
D7 = 无法到达的目标数应输出 -1
D8 = 能到达的目标数不能输出 -1
D9 = 输出的步数必须确实能做到
D10 = 输出的步数必须是最少的
D11 = 最短的变换过程中，取数值最小的
B1 = 魔板状态是按顺时针写出的 1 到 8
B2 = A、B、C 三种操作
B3 = 操作序列只能包含操作的字母
B4 = 操作序列必须把初始状态变成目标状态
B5 = 步数等于操作序列的长度
B6 = 操作序列必须最短
B7 = 最短的操作序列中，取字典序最小的
B8 = 当且仅当无解时输出 -1
B9 = 操作由它作用于 12345678 的结果来定义
B10 = 操作序列不能超过题目的步数上限
P1 = 每个询问都要回答
P2 = 答案之后不能有多余的输出
P3 = 程序必须正常结束
P4 = 程序不能超出时间限制
P5 = 程序不能超出内存限制
P6 = 程序不能超出输出限制
P7 = 程序不能有内存错误或未定义行为
P8 = 程序必须遵守评测网站自己的规定
P9 = 输出必须符合题目文件规定的格式
G1 = 到起点的路线是空的
G2 = 路线必须能走到目标，最短距离就是它的代价
G3 = 再走任何一步，都不能得到代价更小，或代价相同而字典序更小的路线
S1 = 路径沿着边从起点走到终点
S2 = 当且仅当终点可达时才有答案
S3 = 距离等于最短路的长度
S4 = 没有更短的路径
S5 = 最短路中，结点序列的字典序最小
S6 = 每条最短路恰好列出一次
S7 = 最短的 k 条简单路径，从短到长
S8 = 当且仅当起点能到达负环时才给出负环
S9 = 网格上的路径按合法的走法从起点走到终点
S10 = 当且仅当图中有负环时才给出负环
S11 = 报告的长度等于所给路径的长度
S12 = 预处理过的程序无论先前被问过什么都答对
S13 = 运行时间不在某一种形状的输入上爆炸式增长
S14 = 连通的询问中，起点能到达每个结点
S15 = 要求起终点不同时，任何起点都不是终点
E1 = p1132 的格式
E2 = acwing1107 的格式
E3 = p2730 的格式
E4 = usaco 的格式
E5 = ioi96 的格式
E6 = hdu1430 的格式
E7 = sicily1151 的格式
E8 = sicily1150 的格式
E9 = sicily1515 的格式

part-input = 读入
part-move = { $letter } 操作
part-swap = 交换操作
part-delete = 删除操作
part-insert = 插入操作
part-search = 搜索
part-tie-break = 字典序
part-word = 操作序列
part-output = 输出
part-queries = 多组询问
part-cost = 时间或内存
part-memory-error = 内存错误
