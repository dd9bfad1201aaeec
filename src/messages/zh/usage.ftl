### Help, and mistakes on the command line. Their English is clap's and the doc comments'.

unknown-command = 没有 '{ $name }' 这个命令
unknown-argument = 多余或不认识的参数 '{ $name }'
missing-command = 缺少命令
missing-arguments = 缺少参数 { $names }
missing-value = '{ $argument }' 后面缺少取值
invalid-value = '{ $argument }' 不能取 '{ $value }'
bad-value = '{ $argument }' 有误：{ $cause }
not-a-whole-number = 应为非负整数，而且不能太大
repeated-argument = '{ $name }' 只能出现一次
conflict = '{ $one }' 不能和 '{ $other }' 一起用
not-unicode = 有参数不是合法的 UTF-8 文本
bad-arguments = 参数有误
choices = 可选值：{ $names }
similar = 是不是想写 { $names }？
see-help = 加上 --help 可以查看详细用法。

usage = 用法：
commands = 命令：
arguments = 参数：
options = 选项：
examples = 示例：
    { $examples }
default-value = [默认：{ $value }]
possible-values = [可选值：{ $names }]

# An argument's help is `help-COMMAND-ARGUMENT`, or else `help-ARGUMENT`.

examples-fewest =
    {"  "}fewest audit p4779 dijkstra.cpp  找出让程序出错的最小输入
    {"  "}fewest audit graph solve.py      通过 JSON 行测试一个算法库
    {"  "}fewest explain digits 143 32     演示怎样变到目标
about-fewest = 最短路程序的对拍工具，支持图、网格、数字生成游戏和魔板
help-lang = 报告和提示所用的语言 [默认：跟随系统]
help-help = 显示帮助
see-more = 显示帮助（--help 更详细）
see-less = 显示帮助（-h 更简短）
help-version = 显示版本
about-help = 显示本帮助，或指定命令的帮助
help-subcommand = 要查看哪个命令的帮助
help-set = 改写题目文件里的一个键，例如 weights=[1,100] 或 graph=undirected
help-problem = `fewest problems` 列出的题目名，或者题目文件；digits 即 p1132，board 即 acwing1107
help-moves = 给魔板换一组操作，例如 A=87654321,B=41236785；无法到达的状态答案为 -1
help-from = 给魔板换一个初始状态，按顺时针写，例如 12348765
help-json = 输出一个 JSON 对象

about-audit = 评测程序：找出让它出错的最小输入、违反的规则，以及错在哪一部分
help-audit-paths = C、C++、Rust、Pascal、Go、Java、Python 或 JavaScript 源文件，可执行文件，或者装着它们的文件夹、zip 压缩包
help-audit-command = 改为运行这条命令，用于其他编程语言
help-audit-budget = 评测时长：每个程序测随机数据的秒数；固定的测试点总会测完，用时另算 [默认：10；评测网站的图论题和网格题为 5]
help-audit-exhaustive = 穷举数字生成游戏或魔板的整个数据范围，不限时间
help-audit-shard = 把数据范围分成 N 份，随机数据只从第 K 份里取
help-audit-strict = 把警告也判为不通过：未定义行为、超过 5 位的目标数，以及评测网站自己的每一条规定
help-audit-seed = 随机种子；种子相同，数据就相同
help-audit-jobs = 同时运行的进程数 [默认：CPU 核数]
help-audit-time-limit = 每次运行的 CPU 时间限制，单位为秒 [默认：题目的限制，按编程语言放宽]
help-audit-memory-limit = 每次运行的内存限制，单位为 MB [默认：题目的限制，按编程语言放宽]
help-audit-input-file = 再以这个文件名提供一份输入
help-audit-output-file = 也从这个文件里读取程序的输出
help-audit-save = 把出错的数据（.in 和 .out）和每份报告（.txt）存到这个文件夹
help-audit-csv = 生成成绩表，每个程序一行
help-audit-tests = 用这个文件夹或 zip 压缩包里的测试点给程序打分 [使用 --csv 时默认：export 导出的那套测试点]
help-audit-folders = 从名字看不出来时，指明最外层的文件夹是学生（students）还是班级（sections）
help-audit-task = 要评测 LemonLime 比赛里的哪道题，写它的源文件名（不带后缀）
help-audit-json = 每个程序输出一行 JSON
notes-audit = 评测会限制程序的时间、内存和输出，但它不是沙箱，防不住恶意代码。

about-problems = 列出内置的题目，或打印一道题的题目文件
help-problems-name = 打印这道题的题目文件，可以复制后修改

about-explain = 一步一步演示怎样变到目标
about-digits = 数字生成游戏：给出最短的变换过程，或者说明为什么无法到达
help-digits-start = 起始数，最多 9 位
help-digits-target = 目标数
about-board = 魔板：给出字典序最小的最短操作序列，并画出每一步
help-board-target = 目标状态，从左上角起按顺时针写
help-board-from = 初始状态
help-board-moves = 换一组操作，例如 A=87654321,B=41236785

about-solve = 求解一份输入，输出与评测网站的标准答案逐字节一致
help-solve-file = 输入文件 [默认：标准输入]
help-solve-engine = 数字生成游戏和魔板用哪个实现；参考实现（reference）的起始数最多 6 位

about-check = 按规则检查一份输出，指出它违反的第一条规则
help-check-input = 输入文件
help-check-output = 选手的输出；使用 --kattis 时是标准答案
help-check-answer = 标准答案，它本身也会被检查；使用 --kattis 时是反馈文件夹
help-check-appes = 把 testlib 的报告写成 XML；也可以写作 -appes
help-check-kattis = 作为 Kattis 或 DOMjudge 的输出校验器运行
notes-check =
    退出码与 testlib 相同：0 通过，1 答案错误，2 格式错误，3 检查本身出错。
    使用 --kattis 时：42 通过，43 不通过，3 检查本身出错。
    按 LemonLime 的方式调用时：给出了结果就是 0，检查本身出错是 3。

about-validate = 检查输入是否严格符合题目的格式和数据范围
help-validate-files = 输入文件 [默认：标准输入]
help-validate-kattis = 作为 Kattis 或 DOMjudge 的输入校验器运行
notes-validate = 退出码与 testlib 相同：0 合法，3 不合法。使用 --kattis 时：42 合法，43 不合法。

about-export = 导出一小套测试点，能卡掉已收录的典型错误
help-export-path = 要生成的文件夹或 zip 压缩包；除非是空文件夹，否则不能已经存在
help-export-format = 给哪个评测系统用
values-format =
    可选值：
    - oj:     装有 .in 和 .out 的文件夹，供 online-judge-tools 或脚本使用
    - luogu:  带 config.yml 的 zip 压缩包
    - hydro:  带 config.yaml 的 zip 压缩包
    - kattis: DOMjudge 或 Kattis 的题目包（legacy 格式）

about-rate = 检查你的测试点：哪些有问题，漏掉了哪些典型错误，还该补什么
help-rate-path = 装有测试点的文件夹或 zip 压缩包：每份输入配一份答案
notes-rate = 它不会改动任何文件。

about-faults = 列出已收录的典型错误，以及各自出错的最小输入
help-faults-puzzle = 只列出这道题的典型错误
help-faults-json = 每行输出一个 JSON 对象

about-verify = 在题目的整个数据范围上，验证快速实现符合参考实现的规则
help-verify-puzzle = 只验证这道题
help-verify-start = 只验证数字生成游戏的这一个起始数，最多 9 位
help-verify-moves = 换一组操作来验证魔板，例如 A=87654321,B=41236785
help-verify-shard = 分成 N 份，只做第 K 份

about-completions = 输出命令行补全脚本
help-completions-shell = 所用的 shell
