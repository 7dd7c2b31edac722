# Sentences that are understood with no model. `text` is the fact, and `shared` marks one for the household.
remember:
  - '^你?(?:给我|(?<shared>[帮给替为](?:全家人?|大家|家里人?)))?(?:记住|记一下|记下来?|备忘(?:一下|(?=[,，:：])))[\s,，:：]*(?<text>.+?)[。！!\s]*$'
# What follows 记住 when it is a question, a reminder or more than one wish.
notFacts:
  - "^(?:了|没)"
  - "^(?:[今明后][天早晚]|晚上|早上|等会儿?|一会儿?)?(?:要|别|不要|去|把|帮|给我|关|开|打开|买|锁)(?!.*是)"
  - "^.{0,3}$"
  - "[?？]|[吗呢没]$"
  - "提醒|叫我|然后|顺便"
  - "[,，;；。](?:再|并且?|还有)?(?:把|帮我|打开|关掉|关闭|开一下|关一下)"
audiences:
  - "^[(（]?(?:除了|不包括|给)(?<who>.{1,20}?)(?:[以之]?外)?[)）,，:：]+(?<text>.+)"
# 忘记 and 忘了 alone mean "I forgot", which must not delete anything.
forget:
  - '^你?忘掉[\s,，:：]*(?:关于)?(?<text>.+?)(?:的事情?|这件事)?吧?[。！!\s]*$'
  - '^忘记[\s,，:：]*(?:关于|(?=.+(?:的事情?|这件事)))(?<text>.+?)(?:的事情?|这件事)?吧?[。！!\s]*$'
  - '^把(?<text>.+?)(?:的事情?|这件事)?(?:忘掉吧?|忘了吧)[。！!\s]*$'
list:
  - '^你都?(?:还)?(?:记得|记住了|记了)(?:关于)?(?:我的?)?(?:些?什么|哪些)(?:事情?|东西)?[?？\s]*$'
  - '^(?:查看|看看|列出)(?:我的|你的)?记忆[。\s]*$'
search:
  - '^关于(?<text>.+?)[,，]?你都?记得些?什么[?？\s]*$'
# Questions that only a kept fact can answer. `value` marks those that no device's reading is a guess at.
lookups:
  - '^.+(?<value>电话|号码|手机号|密码|地址|邮箱|生日)是?(?:多少|什么|啥|哪天|几号)(?:来着)?[啊呀呢?\s]*$'
  - '^.+(?:[放藏收搁]在?|(?:钥匙|护照|证件?|卡|说明书|遥控器|充电器|眼镜|钱包)在)(?:哪[里儿]?|什么地方)(?:了|来着)?[啊呀呢?\s]*$'

# A fact that says that something has changed, unless it also says that it adds to what was known.
changes:
  - "[改换变][成为]|[改挪移搬]到|不再|现在(?:是|在|不|住|放|藏|停)"
# An ending that only denies the old value.
contrasts:
  - "[,，] ?而?不(?:是|在)[^,，]+$"
additions:
  - "也|还|另"

# A newer fact may contradict an older one that says the same but for these words.
negations: 不再 不 没有 没
fillers: 现在 已经 其实 的 了 也 还 很
firstPerson: 我
# It may also contradict one with the same topic and subject. Each topic has one value at a time.
topics:
  age:
    - '^(?<subject>.+?)(?:今年|现在)?[\d一二三四五六七八九十两]+岁了?$'
  value:
    - "^(?<subject>.*(?:密码|号码|手机号|电话|生日|纪念日|地址|邮箱|名字|尺码|鞋码|车牌号?|车位|班主任|牙医))(?:现在|已经)?(?:是|改成|改为|换成|变成|为)"
    - "^(?<subject>.*最(?:喜欢|爱).+?)(?:现在)?(?:是|改成|变成)"
  home:
    - "^(?<subject>.+?)(?:现在)?住在"
  job:
    - "^(?<subject>.+?)(?:现在)?在(?!家|周|星期|晚上).+(?:工作|上班)$"
  place:
    - "^(?:我们?)?把(?<subject>.+?)(?:藏|放|停|收|挪|移|搬)(?:在|到|进)"
    - "^(?<subject>.+?)(?:现在)?(?:藏|放|停|收|挪|移)(?:在|到|进)"
    - "^(?<subject>.+?)(?:现在)?在[^,，]+(?:里|里面|下面|底下|上面|后面|旁边|[柜架桌]子?上|车库|房|厅|室)$"
    - "^(?<subject>.+?)(?:现在)?在[^,，]+(?:家|那里?|那儿|手上)了?$"
  weekday:
    - "^(?<subject>.+?)(?:现在)?(?:是|在|改[成为到在])?每?(?:周|星期|礼拜)[一二三四五六日天]了?$"
    - "^(?:现在)?(?:改[成为到在])?每?(?:周|星期|礼拜)[一二三四五六日天](?<subject>.+)$"
  level:
    - '^(?<subject>.+?)(?:调到|设为|设成|开到|开)?\d+(?:\.\d+)? ?(?:度|°c|%)$'
# Left out of a subject, so that 新的门锁密码 is 门锁密码.
subjectFillers: 新的 目前
# Words that ask for a fact, and so are not in it.
asking: 什么时候 告诉我 多少 几号 几点 哪天 来着 请问 啥 谁 几
