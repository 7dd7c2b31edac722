# Captions on a file. One that matches none of these is a question about it.
share: "^请?(?:共享|分享|(?:共享|分享)?给(?:全家人?|大家|家里人)看?|全家(?:共享|可见))[。！! ]*$"
keepPrivate: "^(?:私密|私人|保密|只给我自?己?看?|仅自己可见)[。！! ]*$"
keep: "^请?(?:帮我)?(?:保存|存|记住|收好)(?:一下|起来|这个)?(?:[到进]资料库)?[。！! ]*$"
