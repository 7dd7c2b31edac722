# Words that say nothing about what a text is about.
common: 的 了 是 在 我 你 他 她 它 们 吗 呢 吧 啊 呀 和 就 都 也 还 把 被 这 那 哪 什 么 怎 个 有 请 我们 我的 你的 什么 怎么 哪里 哪儿 在哪 是什 这个 那个
forms: []
# A pointer to another page of the same document.
pageReference: '第\s*(\d{1,4})\s*页'
# Dates in a question. `{month}` stands for the names of the months.
dates:
  - '(?:(?<year>\d{4}) ?年 ?)?(?<month>\d{1,2}) ?月(?: ?(?<day>\d{1,2}) ?[日号])?'
  - '(?:(?<year>\d{4}) ?年 ?)?{month}'
months: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
# Spans named from today, as [unit, how many back].
spans:
  前天: [day, 2]
  昨天: [day, 1]
  昨晚: [day, 1]
  今天: [day, 0]
  上周: [week, 1]
  上个星期: [week, 1]
  上星期: [week, 1]
  这周: [week, 0]
  上个月: [month, 1]
  这个月: [month, 0]
