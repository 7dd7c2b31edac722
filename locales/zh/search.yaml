# Words that say nothing about what a text is about.
common: 的 了 是 在 我 你 他 她 它 们 吗 呢 吧 啊 呀 和 就 都 也 还 把 被 这 那 哪 什 么 怎 个 有 请 我们 我的 你的 什么 怎么 哪里 哪儿 在哪 是什 这个 那个
forms: []
# A pointer to another page of the same document.
pageReference: '第\s*(\d{1,4})\s*页'
