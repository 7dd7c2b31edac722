help:
  memory: 查看、搜索或删除我记住的事
stored:
  private: 记住了，只有你能看到：“{{fact}}”
  shared: 记住了，全家都能看到：“{{fact}}”
replaced: 原来的“{{fact}}”已被替换。
rival: 之前的“{{fact}}”也还留着。
rivals: 之前的这几条也还留着：
restored: 已恢复：“{{fact}}”
forgotten: 已忘掉：“{{fact}}”
gone: 这一条已经不在了。
nothingFound: 我没有记过相关的事。
tooLong: 这条太长了。请控制在 {{limit}} 字以内，或者作为文件发给我，存进资料库。
guest: 访客只能让我记自己的事。
notYours: “{{fact}}”是{{name}}让我记的，只有本人或家里的大人能改。
notYoursUnquoted: 这件事是{{name}}让我记的，只有本人或家里的大人能改。
afresh: 好，我们重新开始。你让我记住的事都还在。
audience:
  ask: 一件事要么只有你能看到，要么全家都能看到，没法只给一部分人。“{{fact}}”给谁看？
  private: 只有我
  shared: 全家
  spoken: 在这里记下的事全家都能看到，所以这条我没有记。给我发消息，就可以只为你记住。
ask:
  discreetly: 记住一件只有你能看到的事
  remember: 记住（只有你能看到）：“{{fact}}”
  share: 记住（全家都能看到）：“{{fact}}”
  correct: 把“{{old}}”改成“{{fact}}”
  forget: 忘掉“{{fact}}”
  forgetTheirs: 忘掉{{name}}分享给全家的“{{fact}}”
  restore_other: 恢复 {{count}} 条已忘掉的记忆
  afresh: 开始新的对话
list:
  empty: 还没有记过什么。可以说“记住，备用钥匙在鞋柜里”，或者“帮全家记住，周二倒垃圾”。
  heading_other: 我记着 {{count}} 件事：
  found: 我记得这些：
  which: 要忘掉哪一条？
  shared: "{{fact}}（{{name}}分享给全家）"
button:
  forget: 忘掉这条
  replace: 替换旧的
  replaceNumber: 替换 {{number}}
  forgetNumber: 忘掉 {{number}}
  newer: ‹ 较新
  older: 较早 ›
