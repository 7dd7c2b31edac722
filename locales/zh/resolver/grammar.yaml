# How commands and questions are put. docs/extending.md explains the marks.
# Where a phrase has several meanings, the earlier line is tried first.

phrases:
  # What a thing can be
  state=active: 开着, 亮着, 亮, 开启着, 打开着, 没关, 没有关, 未关, 忘了关
  state=inactive: 关着, 灭着, 关闭着, 关好, 没开, 没有开
  any state=active: 还有没关的, 有没关的
  state=locked: 锁着, 锁好, 锁了, 已锁
  state=unlocked: 没锁, 未锁, 没有锁, 没上锁, 未上锁
  state=armed class=alarm: 已布防, 布防中
  state=finished: 洗完, 洗好, 烘完, 烘好, 扫完, 运行完, 运行结束
  state=playing: 在播放, 播放中, 正在播放, 在放
  state=running: 运行中, 在运行, 正在运行, 在工作, 工作中, 在转, 运转, 在洗, 在扫, 在扫地, 在烘, 在干活
  state=heating: 在制热, 正在制热
  state=cooling: 在制冷, 正在制冷
  state=offline: 离线, 掉线, 不在线, 不可用, 失联
  state=connected: 连接, 连线, 已连线, 连接着, 已连接, 在线, 连着, 连上, 联网
  state=disconnected: 断开, 断线, 断开连接, 未连接, 断网
  state=low: 低, 不足, 过低, 偏低
  state=low attribute=battery: 没电, 快没电, 低电量, 缺电
  state=normal: 正常, 充足, 还好, 没问题, 够
  state=charging: 充电, 在充电, 充电中, 正在充电
  state=detected: 检测到, 探测到, 侦测到, 感应到, 触发, 被触发, 报警, 发现, 响
  state=clear: 未检测到, 未触发
  state=hot: 热, 过热, 烫, 发热, 发烫
  state=cold: 冷, 过冷, 冻, 结冰, 冻住
  state=wet: 湿, 潮湿
  state=dry: 干, 干燥
  state=occupied: 有人, 被占用, 有人在
  state=vacant: 没人, 无人, 没有人, 空着
  state=home: 在家, 在家里, 到家, 回家, 回来, 回到家
  any class=person state=home: 家里有人, 家里还有人, 家里有人在
  state=away: 不在家, 出门, 外出, 离家, 离开, 没在家, 出去
  state=work: 在公司, 在上班, 在单位
  state=school: 在学校, 在上学
  state=plugged: 插着, 插上, 插入, 插电, 插着电, 插上电源
  state=unplugged: 拔掉, 拔出, 没插
  state=powered: 通电, 有电, 供电, 通着电
  state=unpowered: 断电, 停电
  state=safe: 安全
  state=unsafe: 危险, 不安全
  state=vibrating: 在振动, 在震动
  state=tampered: 被动过, 被篡改, 被拆
  state=outdated: 可更新, 需要更新, 可用
  state=updated: 最新
  state=faulty: 坏, 异常

  # What to do
  verb=open: 开, 打开, 开启, 开开, 开起来, 拉开, 升起, 升起来, 敞开, 拧开, 开一开, 开下, 开上, 拉起, 拉起来, 升上去, 摇上去
  verb=close: 关, 关闭, 关掉, 关上, 关起来, 拉上, 合上, 闭合, 降下, 降下来, 放下, 放下来, 拧上, 拧紧, 关一关, 关下, 拉下, 拉下来, 关了吧, 关掉吧, 可以关了, 可以关掉了, 该关了, 拉严, 拉严实, 关严, 关严实, 拉好, 闭上, 摇下来
  verb=open to: 开到
  verb=on: 点亮, 开机, 启用, 激活, 亮起, 接通, 通上电
  verb=off: 熄, 熄灭, 熄掉, 灭掉, 关机, 禁用, 停用, 切断, 灭, 断掉
  verb=unwanted unsure: 不用开了, 不要开了, 别开了, 不用开着, 别开着, 不需要了
  verb=off bound: 别吹了, 不用吹了, 不要吹了, 别转了, 别烧了
  verb=cancel: 取消, 重置, 清零
  verb=stop: 停, 停止, 停下, 停下来, 停掉, 停止播放, 停止清扫, 停止打扫, 停止割草, 停一停
  verb=lock: 锁上, 上锁, 锁住, 锁定, 锁起来, 反锁, 锁好, 锁一下, 上个锁, 上下锁, 上一下锁
  verb=lock lead: 锁
  verb=unlock: 解锁, 开锁
  verb=arm class=alarm: 布防, 设防, 开启警报, 警报开启, 开启安防, 打开安防, 启动安防, 安防打开, 安防开启, 安防开一下
  verb=arm_away class=alarm: 离家布防, 外出布防
  verb=arm_home class=alarm: 在家布防, 居家布防
  verb=arm_night class=alarm: 夜间布防, 睡眠布防
  verb=disarm class=alarm: 撤防, 解除布防, 取消布防, 解除警报, 解除安防, 关闭安防, 关掉安防
  verb=pause: 暂停, 暂停播放, 别放了, 不要放了, 别唱了, 别播了, 别放音乐了, 不要放音乐了, 别放歌了
  verb=play: 播放, 继续, 恢复, 继续播放, 恢复播放, 开始播放, 接着放, 继续放, 取消暂停, 接着播, 继续播
  verb=next: 下一首, 下一曲, 下一个, 下一台, 下一集, 下一个频道, 下首, 切歌, 换一首, 换首歌, 跳过, 跳过这首, 播放下一首, 放下一首, 播放下一曲, 播放下一个, 换歌, 换下一首, 切下一首, 切到下一首, 换一个台, 换个台, 换台, 换一曲, 换个歌, 切一首, 切一下歌
  verb=previous: 上一首, 上一曲, 上一个, 上一台, 上一集, 上一个频道, 前一首, 播放上一首, 放上一首, 播放上一曲, 播放上一个, 返回上一首, 返回上一曲
  verb=mute: 静音, 消音, 关闭声音, 关掉声音, 声音关掉, 声音关闭, 开启静音, 打开静音
  verb=mute unsure: 安静, 别吵, 别吵了, 闭嘴
  verb=unmute: 取消静音, 解除静音, 恢复声音, 声音恢复, 关闭静音, 退出静音, 别静音, 别静音了, 不要静音, 不要静音了, 打开声音, 声音打开
  verb=run: 启动, 运行, 执行, 开始, 触发, 开始工作, 干活, 去干活, 开始干活, 出来干活, 出来工作
  verb=run scene_only: 切换到, 切换成, 切换为, 切到, 进入, 应用, 换成, 换到
  verb=swing: 摇头, 摆头, 转头, 摆风, 扫风, 摇摆, 摆动, 摇起来, 摇头模式, 摇头功能, 左右摇头
  verb=stop_swinging: 别摇头, 别摇头了, 不要摇头, 不要摇头了, 不用摇头, 不用摇头了, 别摇了, 不要摇了, 别摆了, 别摆头了, 别摆风了, 不要摆风, 别扫风了, 不要扫风, 定向吹
  verb=press: 按, 按下
  verb=clean bound: 扫, 清理, 清洁
  verb=clean: 清扫, 打扫, 扫地, 吸尘, 开始清扫, 开始打扫, 开始扫地, 开始清洁, 打扫卫生, 扫一下地, 扫扫地, 扫个地, 拖地, 拖一下地, 吸一下尘, 吸吸尘, 搞卫生, 扫一遍, 打扫一遍, 扫下地, 拖下地, 拖拖地, 拖个地, 出来扫, 出来扫地, 出来打扫, 打扫一下卫生, 打扫下卫生, 搞下卫生, 搞一下卫生
  with=more: 次
  with=clean: 地, 地上, 地毯
  verb=on class=sprinkler: 浇水, 浇花, 浇草坪, 浇一下水, 浇一下花, 浇浇水, 浇浇花
  verb=on class=sprinkler bound: 浇
  verb=on class=valve unsure: 浇水, 浇花
  verb=mow: 割草, 除草, 开始割草, 开始除草, 修剪草坪
  verb=dock: 回充, 回去, 返回, 回去充电, 去充电, 返回充电, 回基站, 返回基站, 回到基站, 回充电座, 返回充电座, 回到充电座, 回充电桩, 返回充电桩, 回基座, 返回基座, 回家, 回家充电, 回基站充电, 召回, 回窝, 回去歇着, 回来充电, 回桩, 可以回去了
  set: 调, 设, 设置, 设定, 调整, 调节, 改, 变, 换, 切, 切换, 弄, 拉, 跳
  set to: 选, 选择, 选成, 调到, 调成, 调为, 调至, 设为, 设成, 设置为, 设置成, 设置到, 改成, 改为, 改到, 变成, 变为, 换成, 切到, 回到, 开到, 打到, 弄到, 弄成, 降到, 升到, 整到, 整成, 搞到, 搞成, 定到, 定在, 定成, 设到, 设在, 调回, 调回到

  # How much
  more=up needs_amount: 高
  more=down needs_amount: 低
  more=up vague needs_amount: 大
  more=down vague needs_amount: 小
  more=up attribute=brightness needs_amount: 亮
  more=down attribute=brightness needs_amount: 暗
  more=up: 调高, 提高, 升高, 增加, 上调, 提升, 加, 加上, 升, 往上调, 往上, 往上加, 往高调
  more=down: 调低, 降低, 减少, 下调, 减, 减去, 减掉, 扣, 扣掉, 降, 往下调, 往下降, 往下, 往低调
  more=up vague: 调大, 加大, 增大
  more=up vague fallback: 开大, 放大
  more=down vague: 调小, 减小
  more=down vague fallback: 关小, 开小, 放小
  more=up attribute=brightness: 调亮, 变亮, 增亮
  more=down attribute=brightness: 调暗, 变暗, 柔和, 调柔和
  more=up attribute=temperature: 升温, 暖和一点, 暖一点, 热一点, 调热, 暖和点, 暖和些, 热点儿
  more=down attribute=temperature: 降温, 凉快一点, 凉一点, 冷一点, 调冷, 凉快点, 凉快些, 凉点
  more=up attribute=volume: 大声, 大点声, 响一点
  more=down attribute=volume: 小声, 小点声, 轻一点, 轻点, 安静点, 安静一点, 小声点
  more=up attribute=fan_speed bound: 调快, 快一点, 加速
  more=down attribute=fan_speed bound: 调慢, 慢一点, 减速
  little: 一点, 一点点, 点, 一些, 些, 一点儿, 点儿, 稍微, 稍稍, 一档, 一丢丢, 一格, 那么一点, 那么一点点
  level=max: 最大, 最高, 最强, 最快, 最大值, 高档, 完全, 满档, 满格
  level=min: 最小, 最低, 最弱, 最慢, 最小值
  level=low: 低档, 低速
  level=half: 一半, 半, 中档, 中速
  level=max attribute=brightness: 最亮
  level=min attribute=brightness: 最暗
  number=25 unit=percent: 四分之一
  number=33 unit=percent: 三分之一
  number=67 unit=percent: 三分之二
  number=75 unit=percent: 四分之三
  number=10 unit=percent: 一成
  number=20 unit=percent: 两成, 二成
  number=30 unit=percent: 三成
  number=40 unit=percent: 四成
  number=50 unit=percent: 五成
  number=60 unit=percent: 六成
  number=70 unit=percent: 七成
  number=80 unit=percent: 八成
  number=90 unit=percent: 九成
  number=100 unit=percent: 百分之百, 百分百
  number=0.5 unit=degree: 半度
  unit=percent: 百分之
  unit=degree: 度
  unit=celsius: 摄氏度, 摄氏
  unit=fahrenheit: 华氏度, 华氏
  unit=kelvin: 开尔文
  unit=other: 瓦
  to: 到, 为, 成, 至
  colour=red: 红色, 红, 红光
  colour=orange: 橙色, 橘色, 橘黄色
  colour=yellow: 黄色, 黄
  colour=green: 绿色, 绿, 绿光
  colour=cyan: 青色
  colour=blue: 蓝色, 蓝, 蓝光
  colour=purple: 紫色, 紫
  colour=pink: 粉色, 粉红色, 粉红, 粉
  colour=brown: 棕色, 褐色
  colour=gold: 金色
  colour=white: 白色, 白
  white=1900: 烛光
  white=2700: 暖白, 暖白色, 暖白光, 暖光, 暖色, 黄光, 暖黄, 暖黄色, 暖黄光, 暖色调, 暖色光
  white=4000: 冷白, 冷白色, 冷白光, 自然光, 中性光
  white=6500: 日光, 冷光, 白光, 冷色, 冷色调
  attribute=fan_speed fallback: 吸力
  ask=what reading: 还剩多久, 还有多久, 还剩多少时间, 还要多久, 还要多长时间
  mode=heat: 制热, 制热模式, 制暖, 暖风, 热风
  mode=cool: 制冷, 制冷模式, 冷风
  mode=auto: 自动模式, 自动
  mode=dry: 除湿, 除湿模式, 抽湿
  mode=fan_only: 送风, 送风模式
  verb=stop class=vacuum: 别扫了, 不要扫了, 不用扫了, 别拖了
  ask=what attribute=target_temperature: 开的多少度, 开的几度, 开了多少度, 开了几度, 开的是多少度, 设的多少度, 设的几度, 设了多少度, 调的多少度, 调的几度, 设的多少, 设的是多少, 调的多少, 调到多少度, 调到几度, 设到多少度, 开到多少度
  ask=what attribute=battery: 还有电吗, 还有多少电, 还有没有电, 还剩多少电, 还有电没, 还有电么
  verb=off class=sprinkler: 别浇水了, 别浇了, 不用浇了, 停止浇水
  # What is wrong, and the order that answers it
  complaint more=up attribute=brightness: 暗, 黑, 昏暗
  complaint more=up attribute=brightness very: 看不清, 看不见, 看不清楚, 不够亮, 黑乎乎, 黑漆漆, 什么都看不见, 黑咕隆咚, 乌漆嘛黑, 一片漆黑
  complaint more=down attribute=brightness: 亮, 刺眼, 晃眼
  complaint more=up attribute=temperature: 冷, 凉, 冻
  complaint more=up attribute=temperature very: 不够暖和, 不够暖, 冷飕飕
  complaint more=down attribute=temperature: 热, 闷热
  complaint more=down attribute=temperature very: 不够凉, 不够凉快
  complaint more=down attribute=volume: 吵, 响, 大声, 吵人
  complaint more=up attribute=volume: 小声
  complaint more=up attribute=volume very: 听不清, 听不见, 听不到, 听不清楚, 不够响
  complaint more=down vague: 大, 高, 强
  complaint more=up vague: 小, 低, 弱
  complaint verb=clean unsure: 脏
  complaint verb=on class=fan unsure: 闷, 臭, 味儿大, 味道大, 呛
  complaint verb=on class=humidifier unsure: 干, 干燥
  complaint verb=on class=dehumidifier unsure: 潮, 潮湿
  complaint verb=on class=fan unsure fallback: 潮, 潮湿
  very=too: 太, 过于
  very: 有点, 有点儿, 有些, 有一点, 好, 真, 很, 挺, 特别, 非常, 超, 这么, 实在, 还是, 死了, 死我了, 得很, 得不行, 得要命, 好像有点, 也太, 怪, 蛮, 贼, 巨
  self: 我, 我们, 觉得, 感觉

  # What a device makes
  product=coffee: 咖啡, 拿铁, 美式, 美式咖啡, 浓缩咖啡, 卡布奇诺
  product=kettle serve: 烧水, 烧壶水, 烧点水, 烧开水, 烧一壶水, 烧个水, 烧点热水, 烧点开水
  product=kettle unsure: 茶
  product=rice_cooker serve: 煮饭, 煮米饭, 焖饭, 蒸米饭
  serve: 煮, 泡, 冲, 做, 来, 想喝, 要喝, 我想喝, 我要喝
  product=light class=light: 光, 灯光, 光亮
  with=product: 杯, 一杯, 壶, 一壶, 热, 浓, 喝

  # Asking
  be=is: 是, 处于
  be any: 有
  ask=whether be=is: 是不是, 是否
  ask=whether any: 有没有, 有无
  ask=whether filler=trailing: 了没, 了没有, 没有, 没
  ask=whether state=occupied: 有没有人
  ask=whether any class=person state=home: 家里有没有人
  ask=whether state=home: 在不在家
  ask=whether state=active: 开没开
  ask=whether state=inactive: 关没关
  ask=whether state=locked: 锁没锁
  ask=what: 有什么, 有啥, 什么, 啥, 怎么样, 怎样, 如何, 咋样, 多大, 多高
  ask=tell: 查, 查询, 查看, 查查, 看, 看看, 检查, 告诉我, 请问, 显示, 我想知道, 确认
  ask=what attribute=temperature: 几度, 多少度, 多热, 多冷, 热不热, 冷不冷, 暖和吗, 暖不暖和, 凉不凉
  ask=what attribute=brightness: 多亮
  ask=which: 哪, 哪些, 哪个, 哪一个, 哪几个, 哪一, 哪几, 列出
  ask=which class=person: 谁
  ask=which per=area: 哪里, 哪儿, 哪间
  ask=count: 几
  ask=amount: 多少
  ask=where: 在哪, 在哪里, 在哪儿, 在什么地方, 去哪了, 去哪儿了, 到哪了, 到哪儿了, 跑哪去了, 跑哪儿去了, 哪去了, 哪儿去了
  ask=why: 为什么, 为啥, 为何, 怎么自己, 是谁, 怎么回事
  particle=spoken: 吗, 么, 嘛
  reading: 状态, 情况, 目前, 当前, 此刻, 还, 还剩, 剩, 剩余, 正在, 已经, 已, 中, 着, 被, 数值, 读数, 浓度, 值, 实时
  reading=feeling attribute=temperature: 热, 冷
  attribute=temperature and attribute=humidity: 温湿度
  reading class=weather: 今天天气, 今天的天气
  reading class=weather fallback: 外面, 室外, 外边
  reading home: 室内, 屋里
  happened: 自己, 自动, 突然, 刚才, 刚刚, 会, 又
  not: 没, 没有, 不, 未, 不是
  compare=below: 低于, 小于, 少于, 不到, 不足, 以下
  compare=above: 高于, 大于, 多于, 超过, 以上
  aggregate=avg: 平均
  aggregate=sum: 总, 总共, 一共, 合计
  aggregate=max: 最多
  aggregate=min: 最少
  aggregate=max attribute=temperature: 最热, 最暖和, 最暖
  aggregate=min attribute=temperature: 最冷, 最凉快, 最凉
  aggregate=max attribute=humidity: 最潮, 最湿, 最潮湿
  aggregate=min attribute=humidity: 最干, 最干燥

  # Which ones
  all=unsure: 所有, 全部, 全, 都, 全都, 每个, 每, 统统, 通通, 一起
  all=2: 两个都, 俩都
  all=3: 三个都
  any: 任何, 任一
  it: 它, 这个, 那个, 这, 那
  it plural: 它们, 这些, 那些
  other: 另一个, 另外一个, 另一盏, 另一台
  wrong: 不是这个, 不是那个, 不对, 错了, 搞错了, 说错了, 弄错了, 开错了, 关错了, 我说的是, 我是说, 我要的是, 应该是
  wrong=bare: 不是, 不
  wrong=soft: 是, 等等, 抱歉, 不好意思
  here: 这里, 这儿, 这边, 这个房间, 这间房, 这屋, 当前房间, 本房间, 此处, 屋里, 屋子里
  there: 那里, 那儿, 那边, 那屋, 那个房间
  here fallback: 房间
  per=area: 房间, 区域, 范围, 各房间, 各个房间, 每个房间, 按房间, 屋
  per=floor: 楼层, 各楼层, 每层, 每层楼, 按楼层, 层
  mine: 我的房间, 我房间, 我屋, 我的屋, 我们房间, 我们的房间, 我们屋, 我这屋, 我卧室, 我的卧室
  my: 我的
  home: 家里, 家中, 家, 全屋, 全家, 整个家, 我家, 房子, 所有房间, 各房间, 各个房间, 每个房间, 咱家, 咱们家, 我们家, 全屋子, 整个屋子
  except: 除了, 除
  resume: 以外, 之外, 外, 其他, 其它, 其余, 别的
  also: 呢
  too: 也, 也是, 也一样
  again: 再
  again=step: 再来, 还要, 还不够, 不够

  # Holding it together
  and: [和, 跟, 与, 及, 以及, 还有, "、"]
  pause: ["。", 然后, 并, 并且, 接着, 同时, 顺便, "~"]
  modal: 能, 可以, 能不能, 可不可以, 能否, 可否, 你能, 你可以, 你能不能
  polite: 请, 请你, 帮我, 帮忙, 给我, 替我, 麻烦, 麻烦你, 我想, 你帮我, 好吗, 好不好, 行吗, 可以吗
  want: 我要, 我想要, 来点, 给点
  object: 把, 将, 给, 让, 叫, 用, 使用
  done: 了, 啦
  in: 在, 中, 里, 里面, 里边, 内, 上, 里头
  in=one: 的
  filler: 智能, 一下, 下, 吧, 啊, 呀, 哦, 哈, 呗, 现在, 马上, 立即, 立刻, 赶紧, 先, 去, 个, 盏, 扇, 台, 道, 整个, 地面, 地板, 嘿, 赶快, 直接, 喽, 咯, 嘞, 嗯, 呃, 额, 唔该, 嘿嘿, 哟, 噢, 诶, 欸, 哎, 唉, 顺手, 这会儿, 这会, 到底, 一哈, 哒
  reading attribute=aqi: 空气
  reading attribute=pm25: 空气
  filler fallback: 快, 快点, 掉, 空气, 光线
  # Why something is wanted, which changes nothing about it.
  reason: 我要睡觉了, 我要睡了, 我睡了, 睡觉了, 要睡了, 准备睡觉, 我要出门了, 我出门了, 出门了, 我走了, 我回来了, 我到家了, 我起床了, 起床了, 天黑了, 天亮了, 晚安, 早安, 没人了, 不看了, 不听了
  agree: 对, 是的, 对的, 好, 好的, 嗯, 没错

  # These change what a sentence means, so they are never skipped.
  block: >-
    别, 千万别, 千万不要, 不要, 不用, 不必, 不许, 不准, 不能, 勿, 莫, 甭, 如果, 要是, 假如, 万一, 除非, 否则, 不然, 的话, 就, 才, 等, 等会, 待会, 一会, 稍后,
    回头, 以后, 之后, 之前, 明天, 后天, 昨天, 今晚, 明早, 明晚, 每天, 分钟, 小时, 钟头, 秒, 时, 说, 你, 他, 她, 要不要, 应该, 该, 怎么,
    或, 或者, 还是, 只, 过, 刚, 忘, 记得, 提醒, 取消, 保持, 留, 算了, 开玩笑, 慢慢, 逐渐, 总是, 老是, 经常, 一直
  # So do these, but they may be part of a name.
  block=soft: >-
    今天, 早上, 早晨, 上午, 中午, 下午, 傍晚, 晚上, 晚点, 夜里, 半夜, 凌晨, 白天, 日出, 日落, 天黑, 天亮, 睡前, 饭后, 周, 星期, 礼拜, 周末,
    工作日, 月, 年, 定时, 暂时, 前, 后

# Before a name, these stand for the number after it.
ordinals:
  1: 第一, 第一个, 第一间, 第一盏, 一号, 第1个, 第1间, 1号
  2: 第二, 第二个, 第二间, 第二盏, 二号, 第2个, 第2间, 2号
  3: 第三, 第三个, 第三间, 第三盏, 三号, 第3个, 第3间, 3号
  4: 第四, 第四个, 第四间, 第四盏, 四号, 第4个, 第4间, 4号
  5: 第五, 第五个, 第五间, 第五盏, 五号, 第5个, 第5间, 5号
  6: 第六, 第六个, 第六间, 第六盏, 六号, 第6个, 第6间, 6号
  7: 第七, 第七个, 第七间, 第七盏, 七号, 第7个, 第7间, 7号
  8: 第八, 第八个, 第八间, 第八盏, 八号, 第8个, 第8间, 8号
  9: 第九, 第九个, 第九间, 第九盏, 九号, 第9个, 第9间, 9号

# Sentences that carry free text. They are matched after full-width signs have become plain ones.
connectives: "^(?:给我|再|顺便|还有|帮我|[, ])+|(?<!记)一下$"
patterns:
  add:
    - "[把将] ?(?<item>.+?) ?(?:添加|加入|加|放|记|写)(?:到|进|入|至|在)?(?<list>.+)"
    - "(?:添加|加入|加|记) ?(?<item>.+) ?(?:到|进|至)(?<list>.+)"
    - "[在往向给]?(?<list>.+?)再?(?:添加|加上|加入|增加|新增|加一个|加个|加|记上|写上)(?:一下)?:? ?(?<item>.+)"
    - "(?<item>.+?)(?:添加|加入|加)(?:到|进|至)?(?<list>.+)"
    - "(?<bare>)(?:添加|加上|加个|加) ?(?<item>.+)"
    - "(?<bare>)[把将] ?(?<item>.+?) ?加(?:上|进去)"
  complete:
    - "[把将]?(?<item>.+?)[在从](?<list>.+?)(?:标记为?|标为|设为)?(?:已?完成|勾掉|划掉|打勾)了?"
    - "[把将]?(?<list>.+?)(?:[里中上]面?的?|的)(?<item>.+?)(?:标记为?|标为|设为)?(?:已?完成|勾掉|划掉|打勾)了?"
    - "(?:完成|勾掉|划掉|勾选)(?<list>.+?)(?:[里中上]面?的?|的)(?<item>.+)"
    - "[在从]?(?<list>.+?)(?:标记完成|完成|勾掉|划掉)(?<item>.+)"
    - "[把将](?<item>.+?)(?:(?:标记为?|标为)已?完成|勾掉|划掉)了?"
  remove:
    - "(?:移除|删除|删掉|去掉)(?<list>.+?)(?:[里中上]面?的?|的)(?<item>.+)"
    - "[把将]?(?<item>.+?)[从在](?<list>.+?)(?:移除|删除|删掉|去掉|拿掉|删了)"
    - "[把将](?<list>.+?)(?:[里中上]面?的?|的)(?<item>.+?)(?:移除|删除|删掉|去掉|删了)"
    - "[从在]?(?<list>.+?)(?:移除|删除|删掉|去掉)(?<item>.+)"
    - "(?<bare>)(?:移除|删除|删掉|去掉) ?(?<item>.+)"
    - "(?<bare>)[把将] ?(?<item>.+?) ?(?:移除|删除|删掉|去掉|删了)"
  lack:
    - "(?:家里)?的?(?<goods>[^, 没]{3,10}?)(?:快|都|已经)?[用吃喝]完了"
    - "(?:家里)?的?(?<item>[^, 没]{1,8}?)(?:快|都|已经)?(?:没有?了|用完了|吃完了|喝完了)"
    - "(?:家里)?(?:快?没有?|该买|得买)(?!事|人|空|办法|关系|问题|意思|救|戏|钱|时间)(?<item>[^, 有]{1,8})了"
    - "(?:记一下|记得|别忘了)?,?(?:需要|要|得)?买[点些]?(?<item>[^ 了]{1,16})"
    - "(?:加个|加一个|添加)(?<item>[^ 了]{2,16})"
  further:
    - "(?:加|来|买)?[个点些]?(?<item>[^ 了吗呢?]{1,16})"
  teach:
    - "(?:记住|记一下|记下)[,: ]*(?<name>.+?) ?(?:就是|指的是|是指|是) ?(?<target>.+)"
    - "(?:记住|以后)?[,: ]*[把管]?(?<target>.+?)(?:也叫|叫做|叫作|就叫|命名为) ?(?<name>.+)"
    - "(?<name>.+?) ?(?:就是|指的是|是指) ?(?<target>.+)"
    - '(?<name>["“「『].+["”」』]) ?是 ?(?<target>.+)'
  forget:
    - "(?:忘掉|忘记|忘了|删除|删掉)(?:别名|名字|昵称|叫法)? ?(?<name>.+?)(?:这个(?:别名|名字|昵称|叫法))?"
  names:
    - "(?:列出|查看|看看|有哪些|你记住了哪些)(?:所有)?的?(?:别名|昵称|叫法)\\??"
items:
  separator: "、 ?|,(?!\\d{3}(?!\\d)) ?|(?<=[^、,])(?:还有|以及|和|跟)"
  # Written with the separator, yet one item.
  whole: "[高低中平粗细坡脚鞋]跟|跟腱|和(?:牛(?![奶油肉排腩])|面(?![包粉条膜霜巾])|田|风|服|果子)|[调柔温饱中暖共]和"
  apart: "[,。; ]*(?:再|然后|顺便|并且|接着|同时|帮我|[把将])"
  elsewhere: "提醒|定时|计时|闹钟|日程|预约|自动化|计划|别名"
  doubtful: "[?吗呢]|[了没过][, ]*$|^[了过的]|^(?:它|这|那|我|你|他|她)|别|不要|不用|没有|如果|要是|谁|什么|怎么|哪|是否|是不是|已经|刚才|昨天|明天|分钟后|小时后|的时候|的话|\\p{sc=Han}[ ,]+[a-z]{2}|所有|全部|除了|将|(?<![拖扫一两二三几])把(?!手)"
