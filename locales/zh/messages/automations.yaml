help:
  automations: 列出自动化，或解释其中一个
  health: Home Assistant 的运行状况
ha_language: zh-Hans
not_admin_token: Home Assistant 只向它的管理员显示自动化，而我的令牌（HA_TOKEN）不是管理员的。请用管理员账号登录后创建一个。
not_found: 我没找到叫“{{name}}”的自动化、脚本或场景。
which: 你指的是哪一个？
title: "**{{name}}**"
more: 另有{{count}}个
gaps: 其中有些部分我没法用大白话说清，其余的请看 Home Assistant 的编辑器。
unreadable: Home Assistant 没有向我显示它的内容。
only_members: 它会设置{{- names}}，但 Home Assistant 没有显示具体设成什么。
blueprint_broken: 它来自一个 Home Assistant 无法展开的蓝图，所以我不知道它做什么。
status:
  "on": "{{- title}} 已启用。"
  "off": "{{- title}} 已停用。"
  paused: "{{- title}} 已暂停，{{until}}恢复。"
  broken: "{{- title}} 无法运行：Home Assistant 没能加载它，原因见“修复”页面。"
  script: "{{- title}} 是一个脚本。"
  scene: "{{- title}} 是一个场景。"
  last_ran: "{{- status}}上次运行是{{when}}。"

list:
  ran_other: "有{{count}}个自动化运行过："
  ran_none: "那段时间没有查到自动化运行的记录。"
  automation_other: 共有{{count}}个自动化：
  automation_none: 家里还没有自动化。
  off_other: 有{{count}}个自动化已暂停或停用：
  off_none: 没有暂停或停用的自动化。
  script_other: 共有{{count}}个脚本：
  script_none: 家里还没有脚本。
  scene_other: 共有{{count}}个场景：
  scene_none: 家里还没有场景。
  none_seen: 没有你能查看的。
these_other: 以下这些会{{- does}}：
nothing: 没有自动化、脚本或场景会{{- does}}。
nothing_seen: 在你能查看的自动化、脚本和场景中，没有会{{- does}}的。
computed_other: 另有{{count}}个用模板选择设备，我无法排除：{{- names}}。
any_of_those: 这些设备
does:
  use: 用到{{- name}}
  change: 控制{{- name}}
  "on": 打开{{- name}}
  "off": 关闭{{- name}}
  open: 打开{{- name}}
  close: 关闭{{- name}}
  lock: 锁上{{- name}}
  unlock: 解锁{{- name}}
  arm: 将{{- name}}布防
  disarm: 将{{- name}}撤防
  adjust: 调节{{- name}}
  run: 运行{{- name}}
entry:
  line: "{{- title}}：{{- about}}"
  runs: "{{- when}}运行"
  triggers: "{{count}}个触发条件之一满足时"
  "off": 未启用
  script: 脚本
  scene: 场景
  changes: 控制{{- name}}
  watches: 由{{- name}}触发
  checks: 检查{{- name}}

run:
  finished: "{{when}}它运行完毕，没有出错。"
  worked: "{{when}}它确实运行了，随后{{- name}}的状态是{{- state}}。"
  no_change: "{{when}}它运行并发出了指令，但{{- name}}的状态仍是{{- state}}。"
  condition: "{{when}}它被触发了，但这个前提不成立：{{- test}}。"
  stopped: "{{when}}它开始运行，但停在了一个不成立的条件上：{{- test}}。"
  branch: "{{when}}它运行了，但因为这个条件不成立而跳过了相应步骤：{{- test}}。"
  other_branch: "{{when}}它运行了，但走了另一个分支，没有执行这一步：{{- step}}。"
  other_trigger: "{{when}}它因别的原因运行了。那一步的前提是：{{- test}}。"
  no_such_step: "{{when}}它运行了，但当时它还没有针对{{- name}}的这一步。"
  some_condition: "{{when}}它被触发了，但有一个前提不成立。"
  readings: "{{- text}}当时{{- readings}}。"
  was: "{{- name}}的状态是{{- state}}"
  was_briefly: "{{- name}}的状态是{{- state}}，但持续得不够久"
  already_running: "{{when}}它被触发了，但上一次还在运行，所以被忽略了。"
  running: "{{when}}它开始运行，现在还在这一步：{{- step}}。"
  cancelled: "{{when}}它开始运行，但在这一步被重新触发、重新加载或停用了：{{- step}}。"
  timeout: "{{when}}它开始运行，但在这一步超时了：{{- step}}。"
  failed: "{{when}}它开始运行，但这一步失败了：{{- step}}。"
  error: "{{- text}}Home Assistant 报告：“{{error}}”"
  the_start: 准备阶段
  offline_other: "{{when}}它运行了，但{{- names}}当时离线。"
  gone: "{{when}}它运行了，但指令发给了{{- names}}。"
debug:
  would_stop: "它仅当{{- test}}才会执行，而{{when}}并非如此。"
  also_other: "{{- text}}此前还有{{count}}次也是这样。"
  "off": 它现在是停用的。
  off_since: 它在{{when}}被停用，之后一直没有启用。
  off_throughout: 那段时间它一直是停用的，现在也是。
  was_off: 那段时间它一直是停用的，现在已启用。
  paused: 它已暂停，{{until}}恢复。
  fired_while_off: "{{when}}触发条件满足了，但它当时是停用的。"
  never_fired: "{{period}}它的触发条件一直没有满足。它在{{- when}}运行。"
  no_run: Home Assistant 没有它{{period}}被触发的记录。它在{{- when}}运行。
  not_since: 之后没有再被触发。它在{{- when}}运行。
  lately: 过去24小时里
  between: 从{{start}}到{{end}}，
  stayed: "{{- name}}的状态一直是{{- state}}。"
  ranged: "{{- name}}一直在{{- least}}到{{- most}}之间。"
  too_brief: 状态达到过，但都没有持续足够久。
  last_ran: 上次运行是{{when}}。
  untraced: "{{when}}触发条件满足了，但运行记录已不再保留，我无法知道之后的情况。"
  untraced_run: "{{when}}它确实开始运行了，但运行记录已不再保留，我无法知道结果。"
  untraced_offline: "{{when}}它确实开始运行了。运行记录已不再保留，但历史显示{{- name}}当时离线。"
  untraced_condition: "{{when}}触发条件满足了。运行记录已不再保留，但历史显示这个前提不成立：{{- test}}。"
  not_kept: Home Assistant 只保留最近几次运行记录，那时的已不再保留。日志里没有它运行过的记录。
  no_id: 它没有 id，所以 Home Assistant 不保留它的运行记录。日志里没有它运行过的记录。
  trigger_offline_other: 它靠{{- names}}触发，而该设备现在离线。
  missing: 它用到了{{- names}}。
  none: 没有自动化会{{- does}}。
  none_seen: 在你能查看的自动化中，没有会{{- does}}的。
  others: 另有{{count}}个也会{{- does}}，可以按名字问我。
  offline_now: "{{- name}}现在离线。"
  bad_period: 我只能查看过去的一段时间，最长{{days}}天。

review:
  create: 创建自动化 **{{name}}**
  change: 将自动化 **{{name}}** 改成这样
  delete: 删除自动化 **{{name}}**
  changes: 改动：
  removed: 去掉：{{- text}}
  added: 加上：{{- text}}
  unseen_change: 只有顺序，或上面文字没有体现的细节
  way_in: ⚠️ **它可能让人进到家里**：它会{{- does}}，而且不会先问任何人。
  opaque: ⚠️ 我看不清它会引发的全部动作，不能排除它会让人进到家里。
  week: 过去7天里
  since: 历史记录从{{when}}开始，此后
  never: "{{period}}它一次也不会触发。"
  fired_other: "{{period}}它会触发{{count}}次。"
  at_most_other: "{{period}}它最多会触发{{count}}次，有些前提无法从历史判断。"
  cannot_replay: 无法从历史判断它会触发多少次。
  replaces_plan: 它会取代你的计划，我不在线时也能运行。
fact:
  name: 名称“{{name}}”
  description: 描述“{{text}}”
  trigger: "{{- text}}运行"
  condition: 仅当{{- text}}
edit:
  saved: 已保存 **{{name}}**，Home Assistant 已加载并启用。
  restored: 已把 **{{name}}** 恢复原样，Home Assistant 已加载并启用。
  saved_off: 已保存 **{{name}}**，Home Assistant 已加载，但它是停用的。
  not_loaded: "我已把 **{{name}}** 存入 automations.yaml，但 Home Assistant 没有加载它。请检查 configuration.yaml 里有没有 `automation: !include automations.yaml` 这一行。"
  deleted: 已删除自动化 **{{name}}**。
  unconfirmed: Home Assistant 没有显示对“{{name}}”的改动，我不能确定已经保存，请到那里看一下。
  changed_meanwhile: “{{name}}”在我读取之后被修改过，所以我没有动它。再说一次，我会从新版本改起。
  same: “{{name}}”已经是这样了。
  no_id: 我不能修改“{{name}}”：它没有 id，只能在它所在的 YAML 文件里改。
  elsewhere: 我不能修改“{{name}}”：它不在 automations.yaml 里，而 Home Assistant 只允许我改这个文件。
  blueprint: “{{name}}”来自蓝图，它的触发条件和步骤只能在 Home Assistant 里改。
  file_unreadable: Home Assistant 无法打开 automations.yaml 进行编辑。文件有错或用了 !secret 时会这样。
  invalid: Home Assistant 拒绝了它，没有保存：{{reason}}
  no_entity: 我没找到设备{{id}}，没有保存。
  no_action: Home Assistant 没有{{service}}这个动作，没有保存。
  action_refused: 我不编写使用{{service}}的自动化，可以在 Home Assistant 的编辑器里添加。
  admins_only: 只有管理员能编写或修改自动化。
  unread: 这句话我没能完整读成一个自动化，没有保存。可以这样说：“创建自动化：走廊有人时打开走廊灯，5分钟后关掉”。
  left_over: "“{{words}}”我没看懂，所以没有改动。请一次说一件事，新名字可以加上引号。"
  pause_starts_now: "暂停只能从现在开始，“{{words}}”没法照办，所以没有暂停。可以说什么时候结束，比如“到周五”或“两天”。"
  unclear_days: "其他日子“{{name}}”就不运行了吗？是的话请加上“只在”再说一遍，比如“改成只在周末晚上九点”。两个时间都要的话，请另建一个自动化。目前没有改动。"
  unclear_change: 我不确定要改“{{name}}”的哪一部分。请说“把{{name}}改成：”，后面接完整的自动化。
  too_hard: 这个我自己写不了，没有保存。可以在 Home Assistant 的编辑器里创建。
versions:
  heading: 我对 {{- title}} 的改动，从新到旧：
  none: 我没有改过 {{- title}}，所以没有它的旧版本。
  line: "{{when}}：{{- what}}"
  created: 创建
  deleted: 删除
  restore: 回到第{{number}}项之前
  gone: 那个版本已经没有了。
plan:
  name: "{{- when}}：{{- what}}"
  gone: 你没有这个计划。
  replaced: "{{- saved}}被它取代的计划已取消。"
  none: 你没有可以变成自动化的计划。它得是重复的，而且会操作家里的设备。
  which: 要把哪个计划变成自动化？
  unfit: 这个计划不能变成自动化。它得每天、每周或随设备状态重复，而且会操作家里的设备。
pause:
  all_resume: "要启用这些自动化吗？"
  all_until: "要暂停这些自动化，{{until}}再恢复吗？"
  all_pause: "要停用这些自动化，直到有人重新启用吗？"
  to_pause: 暂停 {{- title}}，{{until}}恢复
  to_stop: 停用自动化 {{- title}}
  to_resume: 启用自动化 {{- title}}
  paused: 已暂停自动化 {{- title}}，我会在{{until}}恢复它。
  stopped: 已停用自动化 {{- title}}，重新启用之前它不会运行。
  resumed: 自动化 {{- title}} 已恢复。
  over: 暂停结束，自动化 {{- title}} 已恢复。
  already_off: 自动化 {{- title}} 本来就是停用的，所以我没有设定恢复时间。
  already_on: 自动化 {{- title}} 本来就是启用的。
  unconfirmed: Home Assistant 没有确认“{{name}}”已经切换。
  bad_end: 暂停的结束时间得在将来，而且在一年之内。

health:
  reachable: "{{name}}没有离线，Home Assistant 显示的状态是“{{- state}}”。别的我就看不出来了。"
  reconnect: "Home Assistant 连不上离线的设备。请检查电源、墙壁开关或电池，以及网络连接。"
  heading:
    integrations_other: "**{{count}}个集成加载失败**"
    repairs_other: "**{{count}}项待修复**"
    automations: "**需要检查的自动化**"
    offline_other: "**{{count}}个设备离线**"
    updates_other: "**{{count}}个更新待安装**"
  well:
    integrations: 集成都已加载
    repairs: 没有待修复项
    automations: 自动化没有故障
    offline: 没有设备离线
    updates: 没有待安装的更新
  topic:
    integrations: 集成
    repairs: 修复项
    automations: 自动化
    offline: 设备
    updates: 更新
  all_well: 一切正常：{{- what}}。
  well_so_far: "{{- what}}。"
  otherwise: 此外，{{- what}}。
  unchecked: Home Assistant 没有告诉我{{- what}}的情况。
  not_admin_token: 我的令牌（HA_TOKEN）不是 Home Assistant 管理员的，所以无法检查{{- what}}。
  for_admins: 更新、修复项和集成只有管理员能查看。
  breaks: "{{- text}}（到{{version}}版将失效）"
  not_loaded: "{{name}}（{{domain}}）"
  retrying: "{{name}}（{{domain}}），正在重试"
  because: "{{- text}}：{{reason}}"
  offline: "{{name}}：{{when}}起离线"
  offline_at_least: "{{name}}：已离线至少{{span}}"
  broken: "{{- title}} 无法加载"
  missing: "{{- title}} 用到了{{- names}}"
  failing: "{{- title}} 最近{{total}}次运行中有{{failed}}次失败：{{error}}"
  update: "{{name}}：{{from}} → {{to}}"
  update_sensor: "{{name}}"
  "yes": 有。
  "no": 没有。
  installing: "{{name}}：正在安装{{to}}"
update:
  none: 没有叫“{{name}}”的更新在等待安装。
  which: 有几个更新都叫这个名字：{{names}}。
  by_hand: Home Assistant 不能自己安装{{name}}，需要手动更新。
  other_version: "{{name}}待安装的版本是{{to}}，所以我没有安装。"
  no_notes: 它没有更新说明。
  confirm: 将 **{{name}}** 从{{from}}更新到{{to}}。它可能会重启，而且我无法撤销。
  confirm_backup: 先备份，再将 **{{name}}** 从{{from}}更新到{{to}}。它可能会重启，而且我无法撤销。
  installed: 已安装{{name}} {{to}}。
  started: 正在安装{{name}} {{to}}。问我有什么更新，就能知道装好没有。
  unconfirmed: 我已要求安装{{name}} {{to}}，但 Home Assistant 还没有确认，它可能正在重启。
  failed: "{{name}} {{to}}没有装上：{{reason}}"
