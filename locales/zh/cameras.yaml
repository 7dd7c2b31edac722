words:
  picture: "画面|照片|图像|截图|快照"
  camera: "摄像头|监控|相机"
forms:
  show:
    - "(?:给我)?(?:看看|看一?下|查看|看|发|来|拍)(?:一?[张个])?(?:(?<where>.+?)的?)??(?:$picture)?"
    - "(?<where>.+?)的?(?:$picture)"
  who:
    - "谁在(?!家里?[呢啊呀]?$)(?<where>.+)|(?<where2>.+?)是谁"
  look:
    - "(?<where>.+?)(?:有没有.+|有.+吗)"
  camera: [".*(?:$camera)"]
  picture: [".*(?:$picture).*"]
  question: [".*(?:谁|什么|吗|几|多少|有没有|哪).*"]
