# What things are called. The concepts are those of ../../en/resolver/vocabulary.yaml.

classes:
  device: 设备, 东西, 电器, 家电, 装置, 一切
  light: 灯, 灯光, 电灯, 灯泡, 灯具, 照明
  lamp: 台灯
  desk_lamp: 台灯, 书桌灯, 桌灯
  floor_lamp: 落地灯, 立灯
  ceiling_light: 吸顶灯, 顶灯, 主灯, 大灯
  pendant: 吊灯
  spotlight: 射灯, 筒灯
  light_strip: 灯带, 灯条
  night_light: 夜灯, 小夜灯
  switch: 开关
  outlet: 插座, 插头, 插排, 排插, 插线板
  fan: 风扇, 电扇, 电风扇, 吊扇, 落地扇
  extractor: 排气扇, 排风扇, 换气扇, 抽风机, 油烟机, 抽油烟机, 排风, 换气, 排气, 烟机
  purifier: 空气净化器, 净化器, 空气清净机, 清净机
  humidifier: 加湿器
  dehumidifier: 除湿机, 除湿器, 抽湿机
  climate: 温控器, 恒温器, 温控
  air_conditioner: 空调, 冷气, 冷气机, 空调机
  heater: 取暖器, 暖气, 电暖器, 电暖气, 暖风机, 地暖, 暖炉, 加热器, 暖气片, 电暖炉, 油汀, 电暖
  water_heater: 热水器, 锅炉, 壁挂炉
  cover: 遮盖
  window_covering: 帘子, 帘
  curtain: 窗帘, 布帘, 纱帘, 窗纱
  blind: 百叶窗, 百叶帘, 百叶
  shade: 卷帘, 遮光帘, 遮阳帘
  shutter: 卷帘窗, 卷闸
  awning: 遮阳篷, 遮阳棚, 雨棚
  window: 窗户, 窗, 窗子, 天窗
  door: 门, 房门
  garage_door: 车库门, 车库
  gate: 院门, 闸门, 大门
  lock: 锁, 门锁, 智能锁
  valve: 阀门, 阀, 水阀, 水龙头
  sprinkler: 洒水器, 喷淋, 喷灌, 灌溉
  media_player: 播放器, 媒体播放器, 媒体, 音乐, 歌, 歌曲, 曲目, 节目, 视频
  tv: 电视, 电视机
  speaker: 音箱, 音响, 喇叭, 扬声器
  projector: 投影仪, 投影机, 投影
  vacuum: 扫地机, 扫地机器人, 吸尘器, 扫拖机器人, 机器人, 拖地机
  lawn_mower: 割草机, 除草机, 割草机器人
  sequence: 序列
  scene: 场景, 模式, 情景, 情景模式
  script: 脚本, 流程
  automation: 自动化
  button: 按钮
  todo: 清单, 列表, 单子
  shopping_list: 购物清单, 购物单, 购物列表, 采购清单, 买菜清单
  task_list: 待办清单, 待办, 待办事项, 待办列表, 任务清单, 任务列表, 任务
  sensor: 传感器, 感应器, 感测器, 探测器, 检测器, 报警器
  thermometer: 温度计, 温湿度计
  alarm: 安防, 警报, 报警系统, 安防系统
  siren: 警笛, 警号
  remote: 遥控器
  tally: 计数器, 计数
  timer: 计时器, 定时器, 倒计时
  camera: 摄像头, 摄像机, 监控
  person: 人, 家人, 大家
  weather: 天气
  calendar: 日历, 日程

hints:
  shopping_list: 购物, 超市, 买菜, 山姆, 盒马
  extractor: 浴室风扇, 卫生间风扇
  task_list: 家务, 提醒

attributes:
  temperature: 温度, 气温, 室温
  target_temperature: 设定温度, 目标温度
  humidity: 湿度
  brightness: 亮度
  colour: 颜色, 色彩
  colour_temperature: 色温
  volume: 音量, 声音, 声量, 音乐声
  fan_speed: 风速, 速度, 风量, 转速, 风力, 风
  preset: 模式, 预设
  source: 信号源, 输入源, 音源
  effect: 灯效
  position: 位置, 开度, 开合度
  battery: 电量, 电池, 电池电量, 剩余电量, 电
  power: 功率, 功耗
  energy: 用电量, 耗电量, 电能, 能耗, 用电, 发电量
  energy_storage: 储能, 储电量
  apparent_power: 视在功率
  reactive_power: 无功功率
  power_factor: 功率因数
  voltage: 电压
  current: 电流
  frequency: 频率
  illuminance: 光照, 照度, 光照度, 光照强度, 亮度
  irradiance: 辐照度
  pressure: 压力, 胎压
  atmospheric_pressure: 气压, 大气压
  aqi: 空气质量, 空气质量指数, 空气品质, 空气
  carbon_dioxide: 二氧化碳
  carbon_monoxide: 一氧化碳
  nitrogen_dioxide: 二氧化氮
  nitrogen_monoxide: 一氧化氮
  nitrous_oxide: 一氧化二氮
  sulphur_dioxide: 二氧化硫
  ozone: 臭氧
  pm25: PM2.5, 细颗粒物
  volatile_organic_compounds: 挥发性有机物
  moisture: 漏水, 水浸, 水, 含水量, 水分
  gas: 燃气, 瓦斯, 煤气, 天然气
  water: 用水量, 水量
  capacity: 容量, 体积
  precipitation: 降水量, 降雨量, 雨量
  precipitation_intensity: 降水强度, 雨强
  wind_speed: 风速, 风力
  speed: 速度, 车速
  distance: 距离, 里程, 续航
  duration: 时长
  weight: 重量, 体重
  data_rate: 网速, 下载速度, 上传速度
  data_size: 大小
  signal_strength: 信号强度, 信号
  sound_pressure: 噪音, 噪声, 分贝
  monetary: 价格, 费用, 余额
  date: 日期
  motion: 移动, 动作, 动静, 运动, 人体
  occupancy: 占用
  presence: 存在
  smoke: 烟雾, 烟, 烟感
  sound: 声音, 声响
  vibration: 振动, 震动
  light: 光线, 光
  opening: 开口
  problem: 问题, 故障, 毛病
  tamper: 篡改, 防拆
  update: 更新, 升级, 新版本
  connectivity: 连接状态
  safety: 安全状态

places:
  living_room: 客厅, 大厅, 起居室
  family_room: 家庭房, 家庭室, 影音室
  dining_room: 餐厅, 饭厅
  kitchen: 厨房
  bedroom: 卧室, 卧房, 睡房
  master_bedroom: 主卧, 主卧室, 主人房, 大卧室, 主卧房
  second_bedroom: 次卧, 次卧室, 小卧室
  kids_room: 儿童房, 小孩房, 孩子房间, 孩子的房间, 宝宝房, 宝宝房间, 宝宝的房间, 宝宝屋, 孩子屋, 孩子房, 孩子卧室, 小孩房间, 小孩的房间, 娃房间, 娃的房间, 儿童卧室
  teen_room: 青少年房, 青少年房间
  nursery: 婴儿房, 宝宝房, 宝宝房间, 宝宝的房间
  guest_room: 客房, 客卧
  bathroom: 卫生间, 浴室, 洗手间, 厕所, 卫浴, 洗澡间, 盥洗室
  study: 书房, 办公室, 工作室, 工作间
  hallway: 走廊, 过道, 走道
  entrance: 玄关, 门厅, 门口, 入口
  stairs: 楼梯, 楼梯间, 楼道
  garage: 车库
  laundry: 洗衣房, 洗衣间
  storage: 储藏室, 储物间, 杂物间
  closet: 衣帽间
  balcony: 阳台
  terrace: 露台, 天台
  rooftop: 屋顶, 楼顶
  porch: 门廊
  garden: 花园, 院子, 庭院
  backyard: 后院
  front_yard: 前院
  driveway: 车道
  outside: 室外, 外面, 户外, 屋外, 外边
  attic: 阁楼
  basement: 地下室, 负一楼, 负一层
  gym: 健身房
  playroom: 游戏室, 游戏房, 娱乐室
  downstairs: 楼下
  upstairs: 楼上
  ground_floor: 底层, 底楼
  first_floor: 一楼, 一层, 1楼, 1层
  second_floor: 二楼, 二层, 2楼, 2层
  third_floor: 三楼, 三层, 3楼, 3层

words:
  charging: 充电
  dad: 爸爸, 老爸
  mum: 妈妈, 老妈
  front: 前, 大, 正, 入户
  back: 后
  side: 侧
  left: 左, 左边, 左侧, 左面
  right: 右, 右边, 右侧, 右面
  main: 主, 总
  ceiling: 天花板, 吸顶, 吊
  wall: 墙, 壁, 墙壁
  desk: 书桌, 桌面, 桌上
  bed: 床头, 床边
  bedside: 床头, 床边
  floor: 落地
  mirror: 镜前, 镜子
  cabinet: 橱柜, 柜子
  counter: 台面, 操作台
  reading: 阅读, 读书
  aquarium: 鱼缸, 水族箱
  fridge: 冰箱
  freezer: 冰柜, 冷冻室, 冷柜
  oven: 烤箱, 炉灶, 灶台
  kettle: 水壶, 烧水壶, 热水壶
  coffee: 咖啡机, 咖啡壶
  rice_cooker: 电饭煲, 电饭锅
  washer: 洗衣机, 衣服
  dryer: 烘干机, 干衣机
  dishwasher: 洗碗机
  computer: 电脑, 计算机
  console: 游戏机
  router: 路由器
  printer: 打印机
  server: 服务器
  processor: 处理器, 芯片, 硬盘, 内部
  phone: 手机
  tablet: 平板
  car: 汽车, 车
  charger: 充电器, 充电桩
  pump: 水泵, 泵
  pool: 泳池, 游泳池
  furnace: 炉子
  blanket: 电热毯
  doorbell: 门铃
  pet: 宠物, 猫, 狗
  feeder: 喂食器
  christmas: 圣诞
  movie: 观影, 电影, 影院
  party: 派对, 聚会
  dinner: 晚餐, 用餐
  sleep: 睡眠, 晚安, 睡觉, 就寝
  morning: 早安, 起床
  away: 离家, 外出
  guest: 会客, 客人, 访客
  relax: 放松, 休闲

# 用文字而不是数字报告状态的传感器，对各状态的叫法。
states:
  finished: 已完成, 完成, 结束, 已结束, 洗涤完成, 烘干完成, 运行完成, 工作完成, 运行结束, 程序结束
  idle: 空闲, 空闲中, 待机, 待机中, 关机, 已关机, 停止, 已停止, 未运行
  waiting: 暂停, 暂停中, 已暂停, 预约, 预约中, 已预约, 故障, 故障中, 错误, 开机
  running: 运行, 运行中, 工作, 工作中, 洗涤, 洗涤中, 清洗中, 漂洗, 漂洗中, 脱水, 脱水中, 烘干, 烘干中, 清扫中, 烹饪中, 忙碌
  open: 分离, 打开, 已打开, 开, 开启, 开门, 超时未关
  closed: 接触, 关闭, 已关闭, 关, 闭合, 关门

# 设备列出的选项，例如预设。不在这里的选项按它自己的写法识别。
choices:
  min: 最低, 最小
  low: 低, 低速, 低风, 低档, 小, 小风, 弱
  medium: 中, 中速, 中风, 中档
  high: 高, 高速, 快速, 高风, 高档, 大, 大风
  max: 最高, 最大
  auto: 自动
  quiet: 安静, 静音
  turbo: 强劲, 强力, 强
  normal: 标准, 正常, 直吹风, 直吹
  sleep: 睡眠, 夜间, 睡眠风
  nature: 自然风, 自然
  eco: 节能, 省电
  comfort: 舒适
  home: 在家, 居家
  away: 离家, 外出
  manual: 手动
  guest: 访客, 会客
  holiday: 度假, 假期

# 名字里有这些词的实体，并不是它的域所表示的那种东西。
roles:
  part: 指示灯, 状态灯, 提示灯, 面板灯, 按键灯, 屏显, 童锁, 儿童锁, 物理控制锁, 按键锁, 提示音, 蜂鸣器, 按键音
  inner: 露点, 体感, 外机, 室外机, 盘管, 蒸发器, 冷凝器, 压缩机, 设备温度, 芯片温度, 水温, 出水, 进水, 回水, 绝对湿度, 土壤, 补偿
  limit: 家长控制, 限时, 限制, 防沉迷, 屏幕时间, 断网

# 消息里有 `orders` 中的词时，紧跟在 `before` 之后的数字是密码，会被隐去。
codes:
  orders: 布防, 撤防, 解锁, 开锁, 解除警报, 关闭警报, 解鎖, 開鎖
  before: 密码, 密码是, 密码为, 密碼, 密碼是, 口令, 用, 撤防
