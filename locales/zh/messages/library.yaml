help:
  library: 说明书和笔记，加上关键词可以搜索
reading: 正在读文件…
named: 《{{name}}》
withPages_other: 《{{name}}》（{{count}} 页）
added:
  private: "{{- document}}已存入资料库，只有你能查。"
  shared: "{{- document}}已存入资料库，全家都能查。"
known: "{{- document}}已经在资料库里了。"
blankPages_other: 有 {{count}} 页读不到文字，可能是图片或扫描页。
nowShared: 现在全家都能查《{{name}}》了。
nowPrivate: 现在只有你能查《{{name}}》。
removed: 已删除《{{name}}》。
gone: 找不到这份资料。
notYours: 《{{name}}》只有上传的人或家里的大人能删。
notYoursToShare: 你不能更改这份资料的可见范围。
nothingFound: 资料库里没有找到相关内容。
unreadable:
  tooLarge: 《{{name}}》太大了，文件不能超过 {{megabytes}} MB。
  tooLong: 《{{name}}》太长了（文字超过约一千页），请拆开再发。
  tooSlow: 《{{name}}》读起来太费时间或内存，请拆开再发。
  encrypted: 《{{name}}》加密了，请发一份没有密码的。
  scanned: 《{{name}}》像是扫描件，只有图片没有文字。请先做文字识别（OCR）再发。
  damaged: 《{{name}}》已损坏或不完整，打不开。
  empty: 《{{name}}》是空的。
  encoding: 《{{name}}》像是 {{encodings}} 编码，有些字我认不准。请另存为 UTF-8 再发。
  format: 我读不了《{{name}}》。资料库支持 PDF、Markdown、纯文本和 HTML。
ask:
  add: 把这个文件存入资料库
  share: 更改这份资料的可见范围
  remove: 从资料库删除《{{name}}》
cite:
  page: "**{{name}}** 第 {{page}} 页"
  whole: "**{{name}}**"
list:
  empty: 资料库还是空的。把说明书或笔记发给我就行，支持 PDF、Markdown、纯文本和 HTML。
  heading_other: 共 {{count}} 份资料：
  shared: "{{name}}"
  private: "{{name}}（仅自己）"
  unfinished: "{{name}}（没有读完）"
button:
  share: 分享给全家
  unshare: 改为仅自己
  remove: 删除
  removeNumber: 删除 {{number}}
source_page: "{{document}}，第 {{page}} 页"
