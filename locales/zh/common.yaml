# Words that any message may carry. Each entry is a regular expression, in simplified characters.

# These open a message, in any number and order, and never change what it means.
greetings:
  - 请问|嘿|哎呀|(?:你好|您好|喂|嗨|哎|嗯|那个|对了|早啊|早上好|问一下)(?=[, ])|(?:谢谢|多谢|谢了)(?=[,!。] ?(?:再|还有|顺便|帮我|把))
# So do these, and they show that something is wanted.
openers:
  - 请你|请(?![假客柬帖勿])|麻烦你?|劳驾|拜托你?|你?帮我|帮忙|替我
# Openers that make a request of what follows, so that its question mark asks nothing.
requests:
  - 你?(?:能不能|可不可以|能否|可否)|你?(?:能|可以)(?=帮我|帮忙|替我|把)
# What makes a question of a request: 能帮我开灯吗.
request_endings: 吗|么|嘛|不
# Manners that close a message.
closers:
  - 谢谢[你啦了]?|多谢|谢啦|谢了|辛苦[你啦了]+|麻烦[你啦了]+|拜托[你啦了]*|(?<![酒网水])吧(?! ?\?)|呗
  - (?:🙏|😊|🙂|😀|😁|😘|🥰|😴|🥶|🥵|👍|❤️?)+
# Closers that are manners only after a comma.
asides:
  - 好吗|好不好|行吗|行不行|可以吗|好嘛
# After these a closer is what the message is about: 提醒我说谢谢.
quoting: 说|声|句|是|写|发
# What joins two clauses.
joiners: 然后|并且|接着|顺便|同时
