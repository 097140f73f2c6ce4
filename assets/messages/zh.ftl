### `queens` 的全部简体中文文本，采用 Fluent 语法（https://projectfluent.org）。
### 消息和变量与 en.ftl 一一对应，由测试保证两者同步。

## 通用

queens = { $n } 皇后
view-search = 搜索
more = 更多
too-small = 窗口太小：至少需要 { $width } × { $height }。按 q 退出。
label-note = 提示
label-working = 计算中
working = 已搜索 { $steps } 步。按 Esc 取消，当前位置保持不变。
size-limits = 棋盘最小 1 × 1，最大 { $most } × { $most }。

## 每一步的解说

label-start = 开始
label-place = 放置
label-reject = 冲突
label-solution = 第 { $number } 个解
label-backtrack = 回溯
label-end = 结束
step-start = { queens }问题：任意两个皇后都不能同行、同列或同斜线。按 → 走一步，按空格键自动运行。
step-place = 第 { $row } 行第 { $col } 列安全：皇后入栈，接着试第 { $next } 行。
step-place-last = 第 { $row } 行第 { $col } 列安全：皇后入栈，棋盘放满了。
step-reject = 第 { $row } 行第 { $col } 列{ $shares }，不能放。
shares-column = 与第 { $row } 行的皇后同列
shares-diagonal = 与第 { $row } 行的皇后同斜线
shares-diagonals = 与第 { $first } 行、第 { $second } 行的皇后同斜线
shares-both = { $first }，又{ $second }
step-solution = 皇后互不攻击。各行的列号：{ $columns }。
step-backtrack = { $why }：第 { $row } 行第 { $col } 列的皇后出栈，第 { $row } 行从第 { $next } 列接着试。
step-backtrack-again = { $why }：第 { $row } 行第 { $col } 列的皇后出栈，第 { $row } 行已无列可试。
because-attacked = 第 { $row } 行每一格都受攻击
because-exhausted = 第 { $row } 行各列都已试完
because-solved = 这个解已记下，继续找别的解
step-end = 栈已空，所有分支都搜索完毕：{ queens }问题共有 { $solutions } 个解，用了 { $steps } 步。
step-end-unsolved = 用 { $steps } 步搜索了所有分支，没有一条走得通：{ queens }问题无解。
trace-line = { $label }：{ $sentence }

## 搜索视图

pane-stack = 栈
stack-depth = 深度 { $depth }
stack-frame = 行 { $row } 列 { $col }
stack-push = 入栈
stack-pop = 出栈
stack-empty = 栈是空的：棋盘上没有皇后。
stack-hidden = … 还有 { $count } 层
stack-legend = × 冲突  ○ 已搜完  · 待尝试
count-step = 步数
count-tried = 尝试
count-placed = 放置
count-backtracks = 回溯
count-solutions = 解
speed = { $steps }步/秒
speed-max = 全速
at-the-end = 已经是最后一步。按 Home 回到开头，按 r 改为倒放。
at-the-start = 已经是第一步，而当前方向是倒放。按 r 改回正向。
no-branch = 棋盘上没有皇后，没有可跳过的分支。
will-pause = 运行时将在每个解处暂停。
will-not-pause = 运行时遇到解将不再暂停。
length-unknown = 总步数还不知道。按 End 可以算出，但可能要很久；按 g 可跳到某一步或某个解。
label-go = 跳转到
go-advice =
    { $solutions ->
        [0] 请输入步数 0 到 { $steps }，或 0% 到 100%。
       *[other] 请输入步数 0 到 { $steps }、s1 到 s{ $solutions }，或 0% 到 100%。
    }
go-advice-open = 请输入步数（从 0 起）、解（从 s1 起），或 0% 到 100%。
go-nonsense = 无法识别。{ $advice }
no-such-step = 没有第 { $step } 步：步数的范围是 0 到 { $last }。
no-such-solution = 没有第 { $number } 个解：编号的范围是 1 到 { $last }。
no-solution = { queens }问题无解。

## 按键：帮助中的说明和底栏中的短语

help-title = 按键
help-everywhere = 通用
help-notes = 也可以用鼠标：点击或拖动时间轴，转动滚轮，或点击底栏中的按键。
key-step = 后退、前进一步
key-move = 同上，略过冲突
key-run = 运行或暂停
key-reverse = 正放或倒放
key-speed = 加速、减速
key-pause-at-solutions = 遇到解是否暂停
key-solution = 下一个、上一个解
key-skip = 跳到本分支的结尾、开头
key-go = 跳转到 982、s40 或 50%
key-limit = 第一步、最后一步
key-attacked = 标出受攻击的格子
key-resize = 缩小、扩大棋盘
key-theme = 切换配色
key-language = 切换到英文
key-cancel = 关闭或取消
key-help = 本帮助
key-quit = 退出
key-scroll = 滚动
key-close = 关闭
key-confirm = 确定
key-erase = 删除
hint-step = 单步
hint-move = 走子
hint-run = 运行
hint-reverse = 倒放
hint-speed = 速度
hint-solution = 找解
hint-skip = 跳过分支
hint-go = 跳转
hint-attacked = 攻击范围
hint-resize = 大小
hint-help = 帮助

## --help

heading-usage = 用法
heading-commands = 子命令
heading-options = 选项
heading-examples = 示例
command-queens = 一步一步观看回溯法求解八皇后问题
examples-queens =
    queens                       八皇后的搜索，停在开头
    queens -n 4 --run --speed 2  四皇后，每秒走两步
    queens --solution 40         找到第 40 个解的那一刻
option-help = 显示本帮助
option-version = 显示版本号
option-lang = 语言 [默认：跟随系统]
option-size = 棋盘大小，1 到 32 [默认：8]
option-step = 跳到第 K 步；第 0 步是空棋盘
option-solution = 跳到第 K 个解，从 1 数起
option-attacked = 标出受攻击的格子
option-run = 打开后立即运行
option-speed = 每秒步数，最低 0.5，max 为全速 [默认：4]
option-no-pause = 运行时遇到解不暂停
option-theme = auto、dark、light、projector 或 mono [默认：auto]
option-ascii = 只用 ASCII 字符绘图
option-no-mouse = 不接管鼠标
command-list = 输出所有的解
examples-list =
    queens list -n 6
    queens list --format columns --from 40 --limit 3
option-list-from = 从第 K 个解开始
option-list-limit = 最多输出 M 个解
option-list-format = board、columns、jsonl、numbered、stars 或 matrix [默认：board]
command-trace = 输出搜索的每一步
examples-trace =
    queens trace -n 4
    queens trace --from 982 --limit 5 --format jsonl
option-trace-from = 从第 K 步开始
option-trace-limit = 最多输出 M 步
option-trace-format = text 或 jsonl [默认：text]

## 命令行错误

system-error = 出错了：{ $reason }
no-terminal = 交互界面需要在终端中运行。如需纯文本，请用 `queens list` 或 `queens trace`。
bad-value = { $option }：{ $reason }
bad-size = '{ $value }' 不是有效的棋盘大小。请用 1 到 { $most } 的整数。
bad-number = '{ $value }' 无效。请用 { $least } 到 { $most } 的整数。
bad-speed = '{ $value }' 不是有效的速度。请用每秒 0.5 到 { $most } 步，或 max。
bad-choice = { $option }：'{ $value }' 无效，可选值有 { $choices }。
missing-value = { $option } 缺少取值。
missing-argument = 缺少 { $argument }。详见 --help。
unknown-word = 无法识别 '{ $word }'。详见 --help。
unknown-word-near = 无法识别 '{ $word }'。是想输入 { $guess } 吗？
repeated-option = { $option } 只能出现一次。
conflicting-options = { $first } 和 { $second } 不能同时使用。
option-before-command = { $option } 写在了子命令前面。请写在后面：queens { $command } { $option } ...
