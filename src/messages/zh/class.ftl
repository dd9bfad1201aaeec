### A class, its grade sheet, and test sets.

not-a-folder = 这是单个文件，而这里需要文件夹或 zip 压缩包
no-zip = 这不是完整的 zip 压缩包：可能没有传完，也可能是别的压缩格式改了后缀
damaged = 它在压缩包里已经损坏
has-a-password = 它所在的压缩包设了密码
other-compression = 它所在的压缩包用的不是 Deflate 算法（比如 LZMA 或 bzip2），请先手动解压
is-a-link = 这是链接或特殊文件，不会读取
points-outside = 它的路径指向压缩包之外
too-deep = 嵌套太深：压缩包最多 4 层，文件夹最多 100 层
too-much = 解压它会超过 512 MiB 或 20,000 个文件的上限
source-too-large = 源文件超过 16 MiB 的上限
cannot-read-it = 无法读取
wide-encoding = 文件里有零字节，像是 UTF-32 或不带 BOM 的 UTF-16；请另存为 UTF-8
not-plain-text = 它不是纯文本，而是文档、UTF-32 或不带 BOM 的 UTF-16；请另存为 UTF-8 的纯文本
cannot-write-scratch = 无法写入临时文件夹

known-kinds = C、C++、Rust、Pascal、Go、Java、Python、JavaScript 源文件或可执行文件
not-a-program = { $path } 不是 { known-kinds }；其他语言请在 -- 后面写出运行它的命令
no-program-in = { $path } 里没有 { known-kinds }
recognised = { $path }：{ $layout }，共 { NUMBER($students) } 名学生
layout-of = { $system } 的作业格式
xuexitong-layout = 学习通的作业格式
plain-layout = 每人一个文件夹、压缩包或文件
project-layout = 同一个程序的文件
beside-the-class = 从名字和位置看，{ $path } 不是作业，不算在任何学生名下
student-or-section = { $path } 里的 { $folder } 可能是一名学生，也可能是一个班，班里有 { $first }、{ $second } 等学生；是学生请加 --folders students，是班级请加 --folders sections
which-task = 这场比赛的题目有 { $tasks }；请用 --task 指明评测哪一道
not-the-tasks-source = 它的文件名或位置不符合这道题的要求
other-archive = 只能打开 zip 压缩包，请先手动解压
other-language = fewest 不能编译这种语言；请单独评测，并在 -- 后面写出运行它的命令
other-binary = 这是编译好的程序，这里只能评测它的源文件
only-a-part = 它只是程序的一部分，作业里没有含 main 函数的源文件
too-many-programs = 这份作业里有 { NUMBER($count) } 个文件可能是程序，超过了 { $most } 个的上限；请单独评测正确的那个，例如“fewest audit 题目 { $example }”；如果这个文件夹里是多名学生，请加 --folders sections
seems-no-answer = 从名字看，它是单元测试或示例程序；如果它就是答案，请单独评测
only-a-document = 它的后缀不是源文件的后缀；如果代码写在里面，请另存为 .cpp、.py 等源文件
saved-as-text = 它像是存成了 .txt 的源文件，请把后缀改成 .cpp、.py 等

same-file-names = --input-file 和 --output-file 不能相同
cannot-supervise = 无法监控程序的运行
cannot-write-in = 无法写入文件夹 { $path }
sheet-exists = { $path } 已经存在，不会覆盖已有的文件
cannot-write-sheet = 无法写入成绩表 { $path }
auditing = 正在评测
auditing-one-of = 正在评测第 { $turn } 个，共 { $programs } 个
and-time-left = { $done }，还需 { $time }
progress = 已评完 { $done } 名学生，共 { $students } 名
interrupted = 还没评测到它，评测就被中断了
cut-short = 已中断：共 { NUMBER($programs) } 个程序，评完了 { $done } 个
nothing-submitted = 没有交这道题
another-has-no-score = 这名学生还有文件没有分数，成绩可能更高
program-heading = 程序
verdict-heading = 结果
detail-heading = 详情
not-audited = 未评测
no-program = 未交程序
brief-score = { $percent } 分
warnings = { NUMBER($warnings) } 条警告
notes = { NUMBER($notes) } 条提示

reading-tests = 正在读取测试点
no-test-in = { $path } 里没有 .in 文件，也没有别的成对的输入和答案
no-sound-test = { $path } 里没有可用的测试点
no-answer-file = 它没有对应的答案文件（.out 或 .ans）
unpaired = 它的名字像测试点的文件，但找不到与它配对的文件
at-line = 第 { $line } 行：{ $why }
test-left-out = { $path }：{ $why }；这个测试点不计入
file-left-out = { $path }：{ $why }；这个文件不使用
made-for-another = { $path } 里的测试点是为 { $recorded } 生成的，而不是 { $given }；请使用生成时的题目版本和参数
answers-do-not-fit = { $path } 的 { NUMBER($answers) } 个答案里有 { NUMBER($wrong) } 个与 { $given } 不符；如果这些测试点属于别的题目版本，或生成时用了 --moves、--from，这里也要照样给出
invalid-label = 输入不合法：
wrong-label = 答案有误：
good-label = 数据合格：
faulty-label = 数据有误：
weak-label = 数据偏弱：
rating = { NUMBER($tests) } 个测试点中有 { NUMBER($sound) } 个可用，能卡掉 { $faults } 种典型错误中的 { $caught } 种
caught = 能卡掉：{ $faults }
missed = 卡不掉：
inputs-to-add = 要卡掉它们，请再加 { $inputs } 组输入：
more-lines-in-json = ……还有 { NUMBER($more) } 行，用 --json 可以看到全部

needs-a-checker = { $edition } 接受任何合法的答案，需要自定义校验器，而这种格式只比较文本；请用 --format oj 导出
makes-a-folder = 这种格式生成的是文件夹；要生成压缩包，请加上 --format luogu 或 --format hydro
cannot-export = 无法导出到 { $path }
taken = 它已经存在，导出不会覆盖任何文件
name-something-new = 请给出一个新的文件夹名或文件名
kattis-name = Kattis 题目包的文件夹名只能含 a-z 和 0-9，“{ $name }”不符合
no-statement = { $edition } 没有 Kattis 题面
exported = 已把 { $puzzle } 的 { $tests } 个测试点写入 { $path }
judge-with =
    { $edition } 接受任何合法的答案，所以请这样判题：fewest check { $puzzle } 输入文件 输出文件 答案文件
    {"  "}使用 online-judge-tools 时：oj test --judge-command 'fewest check { $puzzle }'

digits-title = 数字生成游戏
board-title = 魔板
input-heading = 输入格式
output-heading = 输出格式
digit-rules =
    本题中的数都只由数字 $1$ 到 $9$ 组成。给定一个起始数，每一步可以从下面三种操作中任选一种。

    { $moves }

    现有若干个目标数，请分别求出把起始数变成它的最少步数。各次询问互不影响，都从同一个起始数出发。
swap-rule = 交换：任选两位，互换位置。例如 $143$ 可以变成 $413$、$341$ 或 $134$。
delete-rule = 删除：任选一位删去，但至少要留下一位。例如 $143$ 可以变成 $43$、$13$ 或 $14$。
insert-rule = 插入：任选相邻的两位，设左边是 $a$、右边是 $b$，在中间插入一个满足 $a < x < b$ 的数字 $x$。插入后的位数不能多于起始数。例如起始数是 $1443$ 时，$143$ 可以变成 $1243$ 或 $1343$。
digits-input = 第一行是起始数，第二行是询问个数 $m$（$1 \le m \le 50\,000$）。接下来 $m$ 行，每行一个目标数。起始数和目标数都不超过五位，且不含数字 $0$。
digits-output = 每个询问输出一行，表示最少步数；如果无法到达，输出 $-1$。
board-rules =
    魔板有两行四列，八个格里分别写着 $1$ 到 $8$。从左上角起按顺时针读出这八个数，就表示一个状态：先从左到右读上面一行，再从右到左读下面一行。状态 $1\,2\,3\,4\,5\,6\,7\,8$ 称为基本状态，它的上面一行是 $1\,2\,3\,4$，下面一行是 $8\,7\,6\,5$。

    每种操作都按固定的方式挪动各格的位置，与格里写的数无关。可用的操作如下。

    { $moves }

    把若干操作的字母依次写出，就是一个操作序列，执行时从左到右。{ $reach }
    { $best }操作序列是指步数最少的那个；如果不止一个，取其中字典序最小的。
best = 最优
move-a = 交换上下两行
move-b = 把最右边一列移到最左边
move-c = 把中间四格顺时针转一格
known-move = 操作 { $letter }：{ $does }。它把基本状态变成 { $board }，如下图。
other-move = 操作 { $letter }：把基本状态变成 { $board }，如下图。
all-in-reach = 任意两个状态之间都可以互相到达。
some-out-of-reach = 有些状态之间无法到达。
or-minus-one = { $output }如果目标状态无法到达，则只输出 $-1$。
the-solved-board = 基本状态
the-board = 状态 { $board }
one-board-input = 一行八个用空格隔开的整数，按顺时针给出目标状态。
one-board-output = 初始状态为{ $start }，求到达目标状态的最优操作序列。第一行输出它的长度，第二行输出这个序列（可能为空）。
pairs-input = 输入有 $1$ 到 $2\,000$ 组数据，读到文件末尾为止。每组两行，依次是初始状态和目标状态，都按顺时针写成八个数字，中间没有空格。
pairs-output = 每组数据输出一行，即从初始状态到目标状态的最优操作序列。如果两个状态相同，输出一个空行。
