title: "{{name}}{{- state}}：《{{title}}》。"
by: "{{name}}{{- state}}：{{artist}}的《{{title}}》。"
untitled: "{{name}}正在播放，但没有提供名称。"
nothing: 我没看到有什么在播放。
idle: "{{name}}{{- state}}。"
