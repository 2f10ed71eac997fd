- domain: breakfast shop owner checking takings
  today: "2026-04-15"
  tools:
    - name: get_daily_sales
      description: Takings of the shop on one day.
      parameters: {type: object, required: [date], properties: {date: {type: string, format: date}, channel: {enum: [dine_in, takeout, delivery]}}}
      aliases: {channel: {dine_in: [內用, 堂食], takeout: [外帶], delivery: [外送, 外卖]}}
  rounds:
    - question: 今天做多少
      tool: get_daily_sales
      arguments: {date: "2026-04-15"}
      result: {total_revenue: 12840, order_count: 163, cash_amount: 9100, mobile_pay_amount: 3740, best_seller: 起司蛋餅, voided_orders: 2}
      answer: 今天到目前營業額 12,840 元，賣最好的是起司蛋餅。
  cases:
    presentation: ["講重點啦", "給我數字就好", "蛤 再講一次", "用萬來講", "幫我弄成表格", "零頭不用講", "寫成記帳的格式", "说简单点", "换成简体字", "just the number pls", "say it in english"]
    answered: ["幾張單", "現金收多少", "行動支付的咧", "有作廢的單嗎", "平均一單多少錢", "有破萬齁", "現金佔幾成", "啥卖得最好", "一共多少单啊", "how much was cash", "any voided orders?"]
    small_talk: ["還不錯捏", "好 謝啦", "今天累死", "收工收工", "辛苦了哈", "nice, thanks"]
    refresh: ["再查一次", "剛又結了幾單 再看看", "現在做到多少了", "更新一下數字", "刷新一下", "check again pls"]
    changed: [["昨天咧", {date: "2026-04-14"}], ["只看外帶", {channel: takeout}], ["上禮拜六的", {date: "2026-04-11"}], ["前天內用多少", {date: "2026-04-13", channel: dine_in}], ["外卖的呢", {channel: delivery}], ["how about april 1", {date: "2026-04-01"}]]
    partial: ["只算八點以前的", "昨天的 外送不要算"]
    new_question: ["蛋餅賣幾份", "扣掉成本賺多少", "作廢的是哪兩張", "謝啦 吐司還有幾條", "進貨單弄成表格", "豆浆卖了多少钱", "what was the busiest hour"]
    action: ["幫我關帳", "mark the egg crepe sold out"]
    ambiguous: ["那天的咧", "另一種的呢", "and that other day?"]

- domain: community pharmacy clerk
  today: "2026-01-20"
  tools:
    - name: check_stock
      description: Stock of a product at a branch.
      parameters: {type: object, required: [keyword, branch], properties: {keyword: {type: string, description: Product name}, branch: {enum: [Banqiao, Zhonghe, Tucheng]}}}
      aliases: {branch: {Banqiao: [板橋, 板桥], Zhonghe: [中和], Tucheng: [土城]}}
  rounds:
    - question: 板橋店普拿疼還有嗎
      tool: check_stock
      arguments: {keyword: 普拿疼, branch: Banqiao}
      result: [{product_name: 普拿疼加強錠, quantity: 14, unit_price: 220, shelf: "B2", expiry_date: "2027-08-31"}, {product_name: 普拿疼伏冒錠, quantity: 3, unit_price: 185, shelf: "B3", expiry_date: "2026-06-30"}, {product_name: 普拿疼速效膜衣錠, quantity: 0, unit_price: 160, shelf: "B2", expiry_date: null}]
      answer: 加強錠 14 盒、伏冒錠 3 盒，速效膜衣錠缺貨。
  cases:
    presentation: ["一項一行", "列點好嗎", "太長了啦", "翻英文 客人是外國人", "數量少的排前面", "品名簡寫就好", "講白話一點", "做个表格吧", "再说一遍呗", "bullets please", "make it shorter"]
    answered: ["加強錠一盒多少", "伏冒放哪一櫃", "哪個最便宜", "伏冒效期到哪時", "全部加起來幾盒", "加強的拿兩盒多少錢", "哪款沒貨", "加强锭什么时候过期", "伏冒够五盒吗", "which one's the priciest", "what shelf is 加強錠 on"]
    small_talk: ["好喔", "了解 感謝", "最近感冒的人真多", "省得我去翻倉庫", "好的谢谢"]
    refresh: ["剛賣掉一盒 重查", "貨剛入帳 再看一下", "庫存有變嗎", "跟架上對不起來 再查", "再查下库存", "still 3 left? recheck"]
    changed: [["中和店呢", {branch: Zhonghe}], ["那斯斯咧", {keyword: 斯斯}], ["改查口罩", {keyword: 口罩}], ["土城有沒有酒精", {branch: Tucheng, keyword: 酒精}], ["维生素C呢", {keyword: 维生素C}], ["try tucheng", {branch: Tucheng}]]
    partial: ["新莊店有嗎", "中和店 小孩能吃的"]
    new_question: ["速效的哪時到貨", "加強錠進價多少", "一盒有幾顆", "會員價多少", "孕婦可以吃嗎", "上個月賣幾盒", "伏冒的批号是多少", "who's the supplier"]
    action: ["速效的叫十盒", "帮客人留一盒伏冒"]
    ambiguous: ["另一間店咧", "那個牌子的呢", "那个多少钱"]

- domain: taxi driver's earnings
  today: "2026-06-11"
  tools: []
  rounds:
    - question: 我昨天跑多少
      tool: driver_earnings
      arguments: {date: "2026-06-10", shift: all}
      result: {trip_count: 21, gross_fare: 4630, platform_fee: 463, tips: 120, net_income: 4287, online_hours: 10.5, distance_km: 186}
      answer: 昨天跑了 21 趟，車資 4,630 元，實拿 4,287 元。
  cases:
    presentation: ["我在開車 講短一點", "用台語講啦", "沒聽到 再唸一遍", "一句話就好", "大概的數字就好", "不要講那麼多", "金額用國字寫", "简短一点", "用大白话讲", "come again?", "round it off for me"]
    answered: ["被抽多少", "有小費嗎", "開了幾公里", "我上線幾個鐘頭", "這樣時薪多少", "一趟平均多少", "抽成是一成喔", "到手多少来着", "跑了几个小时", "how much in tips", "did i clear 4000"]
    small_talk: ["歹賺啦", "好 多謝", "來去載客了", "加減賺啦", "还行吧", "not a bad day"]
    refresh: ["客服說補好了 再查", "重新抓一下", "少一趟吧 你再查查", "系統剛更新 再看", "重新查一遍", "pull it up fresh"]
    changed: [["啊今天咧", {date: "2026-06-11"}], ["前天跑多少", {date: "2026-06-09"}], ["6/5的", {date: "2026-06-05"}], ["這禮拜一呢", {date: "2026-06-08"}], ["6月1号的呢", {date: "2026-06-01"}], ["and today so far?", {date: "2026-06-11"}]]
    partial: ["只算跑機場的", "today, cash rides only"]
    new_question: ["油錢花多少", "最遠那趟去哪", "錢哪天入帳", "我評分幾顆星", "空車跑幾公里", "國道現在塞嗎", "小费是谁给的", "how many riders cancelled"]
    action: ["幫我把錢領出來", "set me offline"]
    ambiguous: ["啊那趟咧", "之前那天呢"]

- domain: primary school teacher taking attendance
  today: "2026-03-19"
  tools:
    - name: list_absences
      description: Pupils of a class who are away on a day.
      parameters: {type: object, required: [class_id, date], properties: {class_id: {type: string, description: Class number such as 302}, date: {type: string, format: date}, leave_type: {enum: [sick, personal, bereavement]}}}
      aliases: {leave_type: {sick: [病假], personal: [事假], bereavement: [喪假]}}
  rounds:
    - question: 302今天誰請假
      tool: list_absences
      arguments: {class_id: "302", date: "2026-03-19"}
      result: [{student_name: 林品妤, seat_no: 18, leave_type: sick, reason: 發燒, days: 2, reported_by: 媽媽}, {student_name: 陳宥翔, seat_no: 5, leave_type: personal, reason: 喝喜酒, days: 1, reported_by: 爸爸}, {student_name: 黃子晴, seat_no: 22, leave_type: sick, reason: 腸胃炎, days: 3, reported_by: 阿嬤}]
      answer: 今天有林品妤、陳宥翔、黃子晴三位請假。
  cases:
    presentation: ["照座號排", "名字中間打圈", "寫正式一點", "整理成表給我", "只留名字就好", "前面加編號", "改成給代課老師看的", "按假别分组", "不要写姓", "in english for our co-teacher", "one name per line"]
    answered: ["品妤怎麼了", "宥翔幾號", "子晴請幾天", "病假有幾個", "誰請最久", "宥翔是誰幫他請的", "有人發燒嗎", "子晴是病假吗", "陈宥翔为啥请假", "who's got the stomach bug", "how many kids in total"]
    small_talk: ["好的 謝謝你", "希望他們快點好", "打鐘了 先這樣", "難怪今天好安靜", "知道了", "poor kids"]
    refresh: ["又有家長送假單 再看", "名單有更新嗎", "麻煩再查一遍", "我剛登記完 重抓", "看看最新的名单", "anyone new since you checked?"]
    changed: [["303呢", {class_id: "303"}], ["昨天誰沒來", {date: "2026-03-18"}], ["明天請事假的", {date: "2026-03-20", leave_type: personal}], ["打錯 是402", {class_id: "402"}], ["301班周一的", {class_id: "301", date: "2026-03-16"}], ["same for class 305", {class_id: "305"}]]
    partial: ["303請公假的", "昨天只請半天的"]
    new_question: ["品妤媽媽電話幾號", "子晴燒到幾度", "今天有誰遲到", "宥翔這學期請幾次了", "好 那第三節什麼課", "課表整理成表", "他们作业交了吗", "did 子晴 bring a doctor's note"]
    action: ["三個都准假", "message their parents the homework"]
    ambiguous: ["他請幾天 那個誰", "那一班呢", "另一个孩子呢"]

- domain: patient waiting at an ENT clinic
  today: "2026-11-03"
  tools:
    - name: get_queue
      description: Progress of the queue in a consulting room.
      parameters: {type: object, required: [room, session], properties: {room: {type: integer, description: 診間}, session: {enum: [morning, afternoon, evening]}}}
      aliases: {session: {morning: [早診, 早上, 上午], afternoon: [午診, 下午], evening: [晚診, 晚上]}}
  rounds:
    - question: 我32號 早上一診看到幾號了
      tool: get_queue
      arguments: {room: 1, session: morning}
      result: {current_number: 24, last_number: 47, doctor_name: 王志明, avg_minutes_per_patient: 5, registration_open: true, registration_closes_at: "11:30", floor: 2}
      answer: 一診目前看到 24 號，您是 32 號，大約還要 40 分鐘。
  cases:
    presentation: ["字大一點", "說簡單點 我媽要看", "不好意思 再說一次", "號碼用粗體", "不用您啊您的", "可以講中文以外的嗎 印尼文", "短一點拜託", "刚才那句重复一下", "说得口语点", "english pls", "sorry, repeat that"]
    answered: ["是哪個醫生", "在幾樓啊", "掛號到幾點", "總共掛到幾號", "一個人大概看多久", "我跟24差幾號", "是王醫師對吧", "大夫叫什么", "几点停止挂号", "which floor is it"]
    small_talk: ["還好久喔", "那我先去買早餐", "好 我慢慢等", "謝謝護理師", "人真多啊", "alright, i'll wait"]
    refresh: ["現在幾號了", "輪到我了沒", "有跳號了嗎", "過二十分鐘了 再看下", "现在叫到几号", "is it my turn yet"]
    changed: [["二診呢", {room: 2}], ["下午的咧", {session: afternoon}], ["晚上三診", {room: 3, session: evening}], ["啊我是掛3診啦", {room: 3}], ["晚上的怎么样", {session: evening}], ["what about room 4", {room: 4}]]
    partial: ["明天的二診呢", "下午女醫師的診"]
    new_question: ["掛號費多少", "過號要等幾個", "王醫師看到幾點", "藥局在幾樓", "附近好停車嗎", "沒帶健保卡可以嗎", "王医生周六上班吗", "do you have flu shots"]
    action: ["幫我取消掛號", "到30号提醒我"]
    ambiguous: ["另一個醫生呢", "那邊看到幾號"]

- domain: phone repair counter
  today: "2026-08-07"
  tools: []
  rounds:
    - question: 維修單R5521好了沒
      tool: repair_status
      arguments: {ticket_no: "R5521"}
      result: {ticket_no: "R5521", device_model: iPhone 14, issue: 螢幕破裂, status: waiting_for_parts, quoted_price: 4200, deposit_paid: 1000, estimated_ready_date: "2026-08-10", technician: 小傑, warranty_days: 90}
      answer: R5521 還在等零件，預計 8 月 10 日修好。
  cases:
    presentation: ["改成簡訊的口氣", "講客氣一點", "日期寫成8/10", "縮成十個字", "單號不用寫", "加個表情符號", "換個說法", "语气委婉一些", "翻成英文吧", "make it sound friendlier", "tl;dr"]
    answered: ["修這個多少錢", "訂金付了沒", "尾款還差多少", "誰在修", "是哪支手機", "是壞哪裡", "还要等几天", "so it's the screen right"]
    small_talk: ["好吧", "沒手機好痛苦", "OK 麻煩你們了", "唉 都怪我手滑", "行 那就等着", "bummer, thanks anyway"]
    refresh: ["師傅說料到了 再查查", "狀態有動嗎", "幫我刷新", "那現在好了沒", "再看看进度"]
    changed: [["R5530呢", {ticket_no: "R5530"}], ["看錯了 R5512", {ticket_no: "R5512"}], ["還有一張R5498", {ticket_no: "R5498"}], ["換查 R5607", {ticket_no: "R5607"}], ["那R5522修好没", {ticket_no: "R5522"}], ["now do R5480", {ticket_no: "R5480"}]]
    partial: ["R5530 台中店那張才對", "R5498上禮拜當時的狀態"]
    new_question: ["換電池多少錢", "是原廠螢幕嗎", "照片會不見嗎", "小傑電話多少", "你們開到幾點", "有備用機可以借嗎", "零件从哪发货", "does the warranty cover water"]
    action: ["我不修了 退訂金", "text me when it's done"]
    ambiguous: ["另外那支咧", "還有一張單呢", "之前那台呢"]
