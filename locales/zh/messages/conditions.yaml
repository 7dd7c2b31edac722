is: "{{name}}{{- state}}"
is_not: "{{name}}并非{{- state}}"
reads: "{{name}}是 {{- reading}}"
away: "{{name}}不在家"
all_away: "{{names}}都不在家"
unseen: "读不到{{name}}"
above: 高于 {{- above}}
below: 低于 {{- below}}
at_least: "{{name}}不低于 {{- limit}}"
at_most: "{{name}}不高于 {{- limit}}"
between: 在 {{- above}} 到 {{- below}} 之间
group: "（{{- text}}）"
time: 时间是{{- when}}
not_time: 时间不是{{- when}}
window:
  after: "{{after}} 之后"
  before: "{{before}} 之前"
  both: "{{after}} 到 {{before}}"
  days: "{{days}}的{{- hours}}"
sun:
  up: 天亮着
  down: 天黑了
  unknown: Home Assistant 没有日出日落的信息
forecast:
  wet: 预报{{day}}有雨
  dry: 预报{{day}}没有雨
  none: 没有那天的天气预报
more_other: "另外 {{count}} 项"
met: "我先查过了：{{- readings}}。"
unmet: "{{- readings}}，所以我什么都没改。"
unknown: "{{- readings}}，无法判断，所以我什么都没改。"
