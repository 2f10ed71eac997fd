- domain: city bus arrivals
  today: "2026-05-19"
  tools: []
  rounds:
    - question: 307往板橋 西門站還要多久
      tool: bus_eta_seconds
      arguments: {route: "307", stop: 西門, direction: 往板橋}
      result: 437
      answer: 307 往板橋大約 7 分鐘後到西門。
  cases:
    presentation: ["精確到秒", "給數字就好", "幾分幾秒這樣寫", "English一下 旁邊阿兜仔在問", "你剛說啥 沒看到"]
    answered: ["所以不用等到十分鐘吧", "我走過去要5分鐘 來得及ㄇ", "你查的是往板橋的齁", "這是西門站的時間沒錯吧", "扣掉走路三分鐘我還剩多久"]
    small_talk: ["用跑的了 881", "熱死 站牌沒遮陽", "讚讚", "救我一命"]
    refresh: ["現在勒", "等超久 車到底來了沒", "站牌寫進站中欸 真假", "剛那台跑掉了啦 再看", "更新"]
    changed: [["265呢", {route: "265"}], ["我走到小南門了 這站要多久", {stop: 小南門}], ["反了 我要往撫遠街", {direction: 往撫遠街}], ["310在龍山寺", {route: "310", stop: 龍山寺}], ["藍29幾分到", {route: "藍29"}], ["不在西門等 改台北車站", {stop: 台北車站}], ["262往中和 回我分鐘數就好", {route: "262", direction: 往中和}]]
    partial: ["265 要低底盤的那種", "307以外往板橋的都行", "小南門站 有位子坐的車"]
    other_tool: ["這種到站預估是怎麼算出來的"]
    new_question: ["坐到板橋要多久", "車牌幾號", "車上擠不擠", "末班幾點", "幾段票", "尖峰幾分鐘一班", "沿路站名列給我", "謝 我悠遊卡剩多少", "搭捷運會比較快嗎"]
    action: ["到站前兩分鐘叫我", "不等了 幫我叫小黃", "這站設成常用"]
    ambiguous: ["另一路的勒", "那個站牌呢"]

- domain: car insurance quote
  today: "2026-04-02"
  tools:
    - name: quote_auto
      description: Quotes a year of car insurance.
      parameters: {type: object, required: [car_model, driver_age, tier], properties: {car_model: {type: string}, driver_age: {type: integer}, tier: {enum: [basic, standard, full]}, deductible: {type: integer}, roadside: {type: boolean, description: Include roadside assistance}}}
      aliases: {tier: {basic: [基础], standard: [标准], full: [全险]}}
  rounds:
    - question: 卡罗拉 我32 标准档一年多少钱
      tool: quote_auto
      arguments: {car_model: 卡罗拉, driver_age: 32, tier: standard, deductible: 5000}
      result: {premium_total: 21860, items: [{cover: 强制险, premium: 1360}, {cover: 第三者责任险, premium: 6500, limit: 5000000}, {cover: 丙式车损险, premium: 14000, limit: 600000}], valid_until: "2026-04-16"}
      answer: 一年约 2.2 万元。您希望保单从哪天开始生效？
  cases:
    presentation: ["零头也报出来", "大白话再来一遍", "整成报价单的格式", "转繁体 我发给台湾同事"]
    answered: ["三者保额多少", "哪项最贵", "这报价到几号有效", "摊到每个月是多少", "先问下 强制险含里头了吧", "都包括啥险", "车损保费和保额各多少"]
    reply: ["下月一号", "4月20", "越快越好", "还没定呢 回头再说", "就明天吧 保单发邮箱吗", "从下周一起保"]
    refresh: ["我违章刚消了 价钱会变不 再算算", "听说今儿调费率了 这价还作数吗", "原样重报一次"]
    changed: [["全险啥价", {tier: full}], ["免赔额提到一万", {deductible: 10000}], ["加上道路救援再算", {roadside: true}], ["要是我爸开呢 他61", {driver_age: 61}], ["车说错了 是凯美瑞", {car_model: 凯美瑞}], ["基础档 免赔0", {tier: basic, deductible: 0}], ["换成思域 28岁 直接给总价", {car_model: 思域, driver_age: 28}]]
    partial: ["全险 只保半年多少", "按跑网约车算呢", "免赔三千 再带个玻璃险"]
    other_tool: ["丙式是咋个赔法"]
    new_question: ["强制险保额多少", "我去年交了多少", "别家报多少", "能分期不", "出一次险明年涨多少", "把免责条款捋成几条", "定点修理厂有哪些", "我驾照啥时候到期"]
    action: ["让业务员给我回个电话", "把我旧保单退了", "预留手机号帮我改成0955000821"]
    ambiguous: ["家里那辆呢", "另外那档咋样"]

- domain: bank foreign exchange rates
  today: "2026-01-08"
  tools: []
  rounds:
    - question: 日幣現在多少
      tool: fx_rate
      arguments: {currency: JPY, date: "2026-01-08"}
      result: {cash_buy: 0.1982, cash_sell: 0.2110, spot_buy: 0.2050, spot_sell: 0.2095, quoted_at: "10:12"}
      answer: 日圓現金賣出 0.211。
    - question: 美金勒
      tool: fx_rate
      arguments: {currency: USD, date: "2026-01-08"}
      result: {cash_buy: 31.085, cash_sell: 31.755, spot_buy: 31.410, spot_sell: 31.560, quoted_at: "10:13"}
      answer: 美元現金賣出約 31.8，即期賣出約 31.6。
  cases:
    presentation: ["不要四捨五入", "兩種幣別併在一張表", "最新那則回答縮短一點", "幣別用符號寫", "講給完全沒換過匯的人聽"]
    answered: ["換一千鎂現鈔要多少台幣", "銀行跟我收美金現鈔是什麼價", "這是幾點的報價", "剛剛日幣的即期賣出多少", "五萬台幣能換多少日幣現金", "美金現金跟即期差多少", "OK 那即期買入咧", "日幣現鈔有低於0.22嗎"]
    small_talk: ["日幣甜甜的", "早知道就早點換 嘔", "蝦蝦你"]
    refresh: ["新聞說台幣剛急升 美金變多少了", "這一秒的價格", "都過半小時了 應該不是這個數了吧", "美金再報一次新的"]
    changed: [["歐元", {currency: EUR}], ["韓元也來一下", {currency: KRW}], ["昨天是多少", {date: "2026-01-07"}], ["回到日幣 看上週五的", {currency: JPY, date: "2026-01-02"}], ["不是美金 我要澳幣啦", {currency: AUD}], ["一個月前的價", {date: "2025-12-08"}], ["泰銖 做成表", {currency: THB}], ["這禮拜一的英鎊", {currency: GBP, date: "2026-01-05"}]]
    partial: ["歐元 機場櫃台的價", "昨天下午兩點整的", "港幣 要VIP優惠後的"]
    other_tool: ["即期是蝦米意思"]
    new_question: ["手續費多少", "今天最高衝到多少", "美金定存利率呢", "別家銀行賣多少", "我外幣帳戶還有多少", "刷卡的匯率是多少", "半年走勢畫成折線圖", "多謝 哪台ATM能領日幣", "下週會跌嗎"]
    action: ["買500美", "跌到31通知我", "預約十萬日幣 桃機領"]
    ambiguous: ["那個幣呢", "我換的那天是多少"]

- domain: municipal garbage truck schedule
  today: "2026-06-22"
  tools:
    - name: garbage_schedule
      description: Collection stops on a road for a weekday, with live status.
      parameters: {type: object, required: [road, weekday], properties: {road: {type: string}, weekday: {enum: [mon, tue, wed, thu, fri, sat, sun]}, period: {enum: [afternoon, evening]}}}
      aliases: {weekday: {mon: [週一], tue: [週二], wed: [週三], thu: [週四], fri: [週五], sat: [週六], sun: [週日]}, period: {afternoon: [下午], evening: [晚上]}}
  rounds:
    - question: 民生路今天晚上垃圾車幾點來
      tool: garbage_schedule
      arguments: {road: 民生路, weekday: mon, period: evening}
      result: {stops: [{地點: 土地公廟前, 抵達: "18:45", 離開: "18:50"}, {地點: 郵局門口, 抵達: "19:20", 離開: "19:30"}, {地點: 88巷口, 抵達: "21:05", 離開: "21:08"}], 回收項目: 平面類, 收廚餘: true, 車況: 準點}
      answer: 18:45 到土地公廟前，19:20 到郵局門口，晚一點還有一站。今天回收平面類。
  cases:
    presentation: ["阿姨看不懂18:45 寫幾點幾分好嗎", "幫我寫成公告 要貼在樓梯間", "地點放前面 時間放後面", "落落長 短一點啦", "重新寫一次 不要標點"]
    answered: ["最後那站在哪裡", "郵局那邊停幾分鐘", "廚餘有收嗎", "我八點才到家 還趕得上哪一站", "廟前幾點開走", "好 啊總共幾站", "哪一站停最久", "巷口是幾點到幾點"]
    small_talk: ["多謝你捏", "追垃圾車當運動啦", "來去煮飯了"]
    refresh: ["都沒聽到音樂 還是準點嗎", "里長剛廣播說有異動 你看一下", "車況再查一遍好嗎", "前面在塞車 現在有沒有誤點"]
    changed: [["啊明天咧", {weekday: tue}], ["中正路的", {road: 中正路}], ["下午有沒有車", {period: afternoon}], ["拜六下午", {weekday: sat, period: afternoon}], ["不是民生路 是民權路啦", {road: 民權路}], ["不分時段通通給我", {period: null}], ["我女兒住文化路 禮拜四的", {road: 文化路, weekday: thu}], ["週五的 寫簡單一點", {weekday: fri}]]
    partial: ["清晨有車嗎", "禮拜二 有遮雨棚的點", "中山路 只要雙號那一側"]
    other_tool: ["平面類是包含哪些東西"]
    new_question: ["清潔隊電話幾號", "郵局幾點關門", "專用袋一包多少錢", "車子的車號是多少", "颱風天有收嗎", "亂丟罰多少", "把大型家具的丟法列成步驟", "謝謝喔 里長辦公室在哪", "舊衣回收箱哪裡有"]
    action: ["幫我約人來收床墊", "車快到給我響鈴", "我要檢舉隔壁亂丟"]
    ambiguous: ["後面那條路咧", "改天的呢"]

- domain: electronics store stock
  today: "2026-09-25"
  tools:
    - name: check_stock
      description: Stock and price of a product in a store.
      parameters: {type: object, required: [product, store], properties: {product: {type: string}, store: {enum: [guanghua, neihu, banqiao]}, color: {enum: [black, white, blue]}, storage_gb: {type: integer}}}
    - name: hold_item
      description: Holds an item for pickup.
      parameters: {type: object, required: [sku], properties: {sku: {type: string}}}
  rounds:
    - question: got the Pixel 10 in black at guanghua? 128
      tool: check_stock
      arguments: {product: Pixel 10, store: guanghua, color: black, storage_gb: 128}
      result: {sku: "PX10-128-BK", on_hand: 2, list_price: 26490, sale_price: 23990, sale_ends: "2026-09-30", warranty_months: 12, floor: 3F, promo: CarePlus eligible}
      answer: Yes, it is in stock and on sale for about NT$24k. Want me to hold one for you?
  cases:
    presentation: ["full price figure, not 24k", "spec sheet style pls", "mandarin version so i can show the clerk", "again but without the sales pitch"]
    answered: ["how many they got", "whats it normally", "so i save how much", "when's the deal over", "hang on, how long's the warranty", "where in the store is it"]
    reply: ["yep do it", "nah im good", "pls and thank u", "sure, how long will they keep it?", "not yet", "go on then 👍"]
    refresh: ["omw now, still 2 left?", "some guy just walked out with one, recount?", "double check that, your site lied to me last time"]
    changed: [["in white?", {color: white}], ["256 gig", {storage_gb: 256}], ["neihu's closer, try there", {store: neihu}], ["idc about color", {color: null}], ["no i meant the Pixel 10 Pro", {product: Pixel 10 Pro}], ["blue 512 at banqiao", {color: blue, storage_gb: 512, store: banqiao}], ["same for Galaxy S26, keep it brief", {product: Galaxy S26}]]
    partial: ["any in green", "refurb ones at neihu", "256, anything but black"]
    other_tool: ["what's that CarePlus thing"]
    new_question: ["charger in the box?", "warranty on the battery specifically?", "put the camera specs in a table", "what time do they shut", "trade in value for my old 7a"]
    action: ["just ship it to my place and charge my visa", "sign me up for membership", "cancel my earbuds order"]
    ambiguous: ["is it cheaper over there"]

- domain: restaurant reservation
  today: "2026-05-04"
  tools:
    - name: find_tables
      description: Lists free tables.
      parameters: {type: object, required: [date, party_size, meal], properties: {date: {type: string, format: date}, party_size: {type: integer}, meal: {enum: [lunch, tea, dinner]}, private_room: {type: boolean}}}
      aliases: {meal: {lunch: [午餐, 中午], tea: [下午茶], dinner: [晚餐, 晚上]}}
    - name: create_booking
      description: Books a table.
      parameters: {type: object, required: [date, time, party_size], properties: {date: {type: string, format: date}, time: {type: string}, party_size: {type: integer}}}
  rounds:
    - question: 5/10晚上六個人有位嗎
      tool: find_tables
      arguments: {date: "2026-05-10", party_size: 6, meal: dinner}
      result: [{time: "17:30", area: 窗邊, tables_left: 1}, {time: "19:45", area: 大廳, tables_left: 3}]
      answer: 17:30 窗邊和 19:45 大廳都還有位子。
    - question: 訂五點半
      tool: create_booking
      arguments: {date: "2026-05-10", time: "17:30", party_size: 6}
      result: {booking_code: "M5K27", status: confirmed, deposit: 1200, deposit_due: "2026-05-06", hold_minutes: 10, dining_limit_minutes: 120, menu: 母親節無菜單料理}
      answer: 訂好了，5/10 17:30 六位，代號 M5K27，當天供應母親節無菜單料理。
  cases:
    presentation: ["整理成可以轉貼家族群的樣子", "代號單獨一行 我好複製", "寫溫馨一點", "訂位資訊再唸一遍", "姐夫是美國人 來個英文的"]
    answered: ["要付訂金嗎 多少", "可以吃多久", "遲到會保留幾分鐘", "訂金最晚哪天給", "太好了 那一人分攤多少訂金", "所以幾點要吃完", "剛剛另一個時段是幾點來著", "確定有訂成功齁"]
    small_talk: ["媽媽一定很開心", "水啦 搞定", "愛你ㄛ"]
    refresh: ["那晚的空位再查一次 我阿姨也想訂", "19:45現在還有三桌嗎", "店員說剛有人退 那晚空位有多嗎"]
    changed: [["那天中午還有空桌嗎", {meal: lunch}], ["如果八個人有位子嗎", {party_size: 8}], ["看一下前一天的空位", {date: "2026-05-09"}], ["有包廂的時段查一下", {private_room: true}], ["另外查5/16下午茶 兩位", {date: "2026-05-16", meal: tea, party_size: 2}], ["這週五十個人有沒有包廂", {date: "2026-05-08", party_size: 10, private_room: true}]]
    partial: ["宵夜時段有位嗎", "查週六 輪椅進得去的桌", "中午的空位 不要靠廁所的"]
    other_tool: ["無菜單料理是什麼概念"]
    new_question: ["一個人低消多少", "開瓶費怎麼收", "我們桌號幾號", "停車可以停多久", "訂金匯到哪個帳號", "有兒童椅嗎", "感恩～附近哪裡買蛋糕", "酒單也整理一份給我", "壽星有優惠ㄇ"]
    action: ["改成七點四十五那場", "訂金用LINE Pay付掉", "備註一位不吃牛", "我哥不來了 訂位改五人"]
    ambiguous: ["他們另一家店呢", "那個要不要先講"]
