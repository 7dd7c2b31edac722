event: "{{day}} {{time}}：{{summary}}"
all_day: "{{day}}：{{summary}}"
empty: 那段时间日历上没有安排。
empty_today: 今天日历上没有安排。
empty_tomorrow: 明天日历上没有安排。
empty_week: 接下来七天，日历上没有安排。
free:
  none: 有空。
  all_day: 没有定了钟点的安排，只有全天的：
  part: 有一部分时间没空：
  whole: 没空：
busy:
  none: 不忙。
  all_day: 没有定了钟点的安排，只有全天的：
  part: 有一部分时间有安排：
  whole: 有安排：
none: 没有你能用的日历。
not_found: 日历上没有找到“{{summary}}”。
cannot_move: "我没法改日程的时间，“{{summary}}”没有动。可以让我先取消它，再按新的时间添加。"
not_then: "那时候没有。下一次是{{- event}}"
stray: "“{{words}}”我没能当成时间来读。它是标题“{{summary}}”的一部分吗？"
when: 是什么时候？比如“周五下午3点”或“3月12日”。
which_time: 是哪个时间？
which_event: 要删除哪一个？
delete: "从{{name}}删除：{{- event}}"
deleted: "已从{{name}}删除：{{- event}}"
still_there: 我已经让{{name}}删除，但它还在。
cannot_delete: "{{name}}不支持从这里删除日程。"
