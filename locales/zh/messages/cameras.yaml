none: 没有你能用的摄像头。管理员可以在 Home Assistant 里公开一个。
