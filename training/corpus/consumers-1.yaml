- domain: online marketplace order tracking
  today: "2026-04-15"
  tools:
    - name: track_order
      description: Shows the delivery status of one order.
      parameters: {type: object, required: [order_id], properties: {order_id: {type: string}, include_history: {type: boolean, description: Include every scan of the parcel}}}
    - name: cancel_order
      description: Cancels an order.
      parameters: {type: object, required: [order_id], properties: {order_id: {type: string}}}
  rounds:
    - question: 我的包裹到哪了 SP-482910
      tool: track_order
      arguments: {order_id: "SP-482910"}
      result: {order_id: "SP-482910", status: 理貨中, carrier: 全家店到店, pickup_store: 永和竹林店, eta: "2026-04-17", cod_amount: 860, shipping_fee: 60, items: [{name: 貓咪手機殼, qty: 2, unit_price: 250}, {name: 快充線, qty: 1, unit_price: 300}]}
      answer: 包裹正在理貨中，預計 4/17 送到全家永和竹林店。
  cases:
    presentation: ["日期幫我寫成星期幾", "濃縮成十個字", "翻英文 我要貼給室友看", "剛滑掉了 同一句再貼一次"]
    answered: ["取貨要付多少", "運費算我幾塊", "欸我裡面買了啥", "手機殼是兩個沒錯吧", "哪間門市ㄚ", "好喔 那線一條多少錢", "扣掉運費是多少", "走哪家物流 哪天到"]
    small_talk: ["好der 感恩", "期待到不行", "那我就乖乖等"]
    refresh: ["賣家說剛剛上車了 你那邊有變嗎", "現在到了沒啦", "再追一次貨態", "手機跳通知了欸 是不是有動了"]
    changed: [["SP-482977 這單勒", {order_id: "SP-482977"}], ["打錯 是SP-482901才對", {order_id: "SP-482901"}], ["每一站的掃描紀錄也調出來", {include_history: true}], ["還有一筆 SP-479006 要含完整歷程", {order_id: "SP-479006", include_history: true}], ["SP-500132", {order_id: "SP-500132"}], ["順便看我妹的SP-483355 一句話就好", {order_id: "SP-483355"}], ["尾數不是910 是918", {order_id: "SP-482918"}]]
    partial: ["SP-481200 只看海外段的運送紀錄", "歷程也要 但排除轉運中心那幾筆"]
    other_tool: ["理貨中是啥意思", "店到店的規則是怎樣"]
    new_question: ["那間門市電話幾號", "手機殼我選什麼顏色", "退貨的話運費多少", "謝啦 對了我還有幾張免運券", "快充線現在賣多少 有降價嗎", "把我今年買的東西整理成表格", "包裹多重", "賣家評價好不好", "下一波購物節是哪天"]
    action: ["不想要了 取消ㄅ", "改寄到我公司", "幫我催一下賣家"]
    ambiguous: ["啊另一包咧", "上次那單呢"]

- domain: high speed rail timetable
  today: "2026-05-06"
  tools:
    - name: search_trains
      description: Finds trains between two stations.
      parameters: {type: object, required: [origin, destination, date], properties: {origin: {enum: [Taipei, Banqiao, Hsinchu, Taichung, Tainan, Zuoying]}, destination: {enum: [Taipei, Banqiao, Hsinchu, Taichung, Tainan, Zuoying]}, date: {type: string, format: date}, depart_after: {type: string, description: "HH:MM"}, car_class: {enum: [standard, business]}}}
      aliases: {origin: {Taipei: [台北, 北車], Banqiao: [板橋], Hsinchu: [新竹], Taichung: [台中], Tainan: [台南], Zuoying: [左營, 高雄]}, destination: {Taipei: [台北, 北車], Banqiao: [板橋], Hsinchu: [新竹], Taichung: [台中], Tainan: [台南], Zuoying: [左營, 高雄]}, car_class: {standard: [標準], business: [商務]}}
  rounds:
    - question: 禮拜五晚上六點後台北到台南
      tool: search_trains
      arguments: {origin: Taipei, destination: Tainan, date: "2026-05-08", depart_after: "18:00", car_class: standard}
      result: [{trainNo: "0667", dep: "18:21", arr: "20:06", fare: 1350, seatsLeft: 4, discount: null}, {trainNo: "0849", dep: "19:11", arr: "21:11", fare: 1080, seatsLeft: 22, discount: 早鳥八折}, {trainNo: "0681", dep: "20:46", arr: "22:32", fare: 1350, seatsLeft: 61, discount: null}]
      answer: 有 18:21 的 0667 和 19:11 的 0849，後面還有一班。
  cases:
    presentation: ["弄成時刻表的樣子", "車次號碼拿掉 看了眼花", "不用重查 倒過來排就好", "給我日文版 同事是日本人"]
    answered: ["後面那班幾點開", "哪班最省", "0667坐多久", "第二班幾點到台南", "三班裡面誰位子最多", "早鳥那班便宜多少", "了解 0849買兩張多少摳", "六點21那班夠坐三個人嗎"]
    small_talk: ["終於可以回家惹", "3Q 你超快", "週五果然人爆多"]
    refresh: ["猶豫了十分鐘 那4個位子還在嗎", "座位數刷新一下", "聽說剛釋出一批票 看看", "同樣條件再搜一遍"]
    changed: [["改從板橋上", {origin: Banqiao}], ["坐到高雄好了", {destination: Zuoying}], ["商務艙咧", {car_class: business}], ["隔天早上八點以後", {date: "2026-05-09", depart_after: "08:00"}], ["回程 禮拜天台南回台北 一樣六點後", {origin: Tainan, destination: Taipei, date: "2026-05-10"}], ["不限時間 整天都給我", {depart_after: null}], ["不是這週五啦 下週五", {date: "2026-05-15"}], ["提早到下午三點半之後 用表格", {depart_after: "15:30"}]]
    partial: ["禮拜六 要靠窗的", "那到嘉義呢", "改明天 站站停的不要"]
    other_tool: ["那個早鳥有什麼限制"]
    new_question: ["0667在第幾月台", "敬老票多少", "0849中間停哪幾站", "它幾點經過台中", "車上有賣便當嗎", "台鐵的票價也列成表", "好 謝謝 台南站怎麼去市區", "自由座在哪幾節", "週末台南會下雨嗎"]
    action: ["就0849 訂一張", "先幫我保留最早那班", "把班次加到我行事曆"]
    ambiguous: ["換另一站呢", "那天的話咧"]

- domain: food delivery app
  today: "2026-01-20"
  tools:
    - name: find_restaurants
      description: Searches restaurants that deliver to the user.
      parameters: {type: object, required: [keyword], properties: {keyword: {type: string, description: Dish or cuisine}, max_minutes: {type: integer}, free_delivery: {type: boolean}, min_rating: {type: number}}}
    - name: add_to_cart
      description: Adds a dish to the cart.
      parameters: {type: object, required: [shop, dish], properties: {shop: {type: string}, dish: {type: string}}}
  rounds:
    - question: 餓爆 40分鐘內能到的鹹酥雞
      tool: find_restaurants
      arguments: {keyword: 鹹酥雞, max_minutes: 40}
      result: [{shop: 阿肥炸物, rating: 4.8, eta_min: 25, delivery_fee: 39, min_order: 150, badge: 金牌店家}, {shop: 巷口酥, rating: 4.3, eta_min: 15, delivery_fee: 0, min_order: 200}, {shop: 雞董, rating: 4.6, eta_min: 35, delivery_fee: 25, min_order: 99}]
      answer: 找到阿肥炸物、巷口酥和雞董，阿肥評分最高。要幫你把阿肥的招牌套餐加進購物車嗎？
  cases:
    presentation: ["餓到看不懂字 簡單點", "照速度排給我", "一家一行", "加點emoji 我要丟群組"]
    answered: ["誰最快到", "雞董幾顆星", "這三家有免運的ㄇ", "阿肥低消多少", "等等 阿肥要等多久 運費多少", "只點120的話哪家肯送", "巷口酥比雞董快幾分鐘"]
    reply: ["好啊加", "先不用", "ㄏㄠˇ", "可 謝啦", "加吧 加完總共多少", "母湯 我再想想"]
    refresh: ["外面突然下大雨 時間還準嗎", "洗完澡回來了 重找一下", "運費好像剛跳了 你再確認"]
    changed: [["算了想吃滷味", {keyword: 滷味}], ["等一小時也行", {max_minutes: 60}], ["不要炸的了 找粥 20分鐘內", {keyword: 粥, max_minutes: 20}], ["時間不用限", {max_minutes: null}], ["麻辣燙 免運的", {keyword: 麻辣燙, free_delivery: true}], ["換披薩 4.5星以上", {keyword: 披薩, min_rating: 4.5}], ["珍奶勒", {keyword: 珍奶}]]
    partial: ["改牛肉麵 要能付現的", "找漢堡 連鎖店除外", "50分鐘內 有用環保餐盒的"]
    other_tool: ["金牌店家是怎麼評的"]
    new_question: ["招牌套餐裡有什麼", "阿肥開到幾點", "雞董在google上幾顆星", "巷口酥離我幾公里", "自取的話要等多久", "把阿肥的菜單條列出來", "有沒有折扣碼", "我這個月外送花了多少"]
    action: ["我要巷口酥 雞排一份不切要辣", "把雞董加到最愛", "購物車清空"]
    ambiguous: ["上回吃的那種呢", "別的那家怎樣"]

- domain: neighbourhood clinic queue
  today: "2026-03-03"
  tools: []
  rounds:
    - question: 請問林醫師今天早上看到幾號了
      tool: get_queue
      arguments: {doctor: 林, date: "2026-03-03", session: morning}
      result: {診間: 二診, 科別: 家醫科, 目前號碼: 23, 已掛號人數: 48, 過號人數: 3, 平均每人分鐘: 5, 報到截止: "11:30"}
      answer: 林醫師早診目前看到 23 號。
  cases:
    presentation: ["不好意思，老人家眼睛不好，號碼請單獨寫一行", "麻煩用國字寫數字", "請寫成印尼文，我給看護看", "剛才沒看清楚，請您再說一遍", "可以用台語講嗎"]
    answered: ["請問是在哪一個診間", "一共有多少人掛號呢", "最晚幾點要報到", "我是35號，還差幾號", "謝謝，那一個人大概看多久", "他是家醫科的對嗎", "有幾位過號", "照這個速度，到30號還要幾分鐘"]
    small_talk: ["感謝您，辛苦了", "早安 平安喜樂", "好的，我慢慢走過去"]
    refresh: ["我吃完早餐了，現在幾號", "請問有往前進了嗎", "勞煩再幫我看一次號碼", "我女兒說燈號已經跳了耶"]
    changed: [["那陳醫師呢", {doctor: 陳}], ["請問下午診的情形", {session: afternoon}], ["抱歉我記錯，是黃醫師不是林醫師", {doctor: 黃}], ["明天早上的呢", {date: "2026-03-04"}], ["星期四晚上的診請幫我看看", {date: "2026-03-05", session: evening}], ["我先生是給吳醫師看下午的，也請查一下", {doctor: 吳, session: afternoon}], ["下禮拜二同一個時段", {date: "2026-03-10"}]]
    partial: ["下午診，只算初診的病人", "請查新店分院的陳醫師", "明天的，網路掛號的不要算進去"]
    other_tool: ["請問過號的規定是怎麼樣"]
    new_question: ["二診在幾樓", "掛號費是多少錢", "我是掛幾號，我忘記了", "抽血那邊排到幾號", "現場坐著等的有幾個人", "謝謝您。請問附近好停車嗎", "請把我的藥單寫簡單一點", "林醫師是男生還是女生", "肺炎疫苗還有得打嗎"]
    action: ["請幫我先報到", "今天腳痛不去了，麻煩取消", "快到我的時候請打電話給我"]
    ambiguous: ["那另外一位醫師呢", "之前講的那一天可以嗎"]

- domain: credit card spending
  today: "2026-06-12"
  tools:
    - name: card_spending
      description: Totals card spending over a period.
      parameters: {type: object, required: [card_last4, start_date, end_date], properties: {card_last4: {type: string}, start_date: {type: string, format: date}, end_date: {type: string, format: date}, category: {enum: [dining, transport, shopping, travel]}}}
      aliases: {category: {dining: [餐饮, 吃饭], transport: [交通], shopping: [购物], travel: [旅游]}}
  rounds:
    - question: 尾号6621四月刷了多少
      tool: card_spending
      arguments: {card_last4: "6621", start_date: "2026-04-01", end_date: "2026-04-30"}
      result: {total: 18420.5, txn_count: 41, cashback: 276, currency: TWD}
      answer: 四月刷了约 1.8 万元。
    - question: 五月呢
      tool: card_spending
      arguments: {card_last4: "6621", start_date: "2026-05-01", end_date: "2026-05-31"}
      result: {total: 26735.8, txn_count: 53, cashback: 401, currency: TWD, note: 含一笔预授权}
      answer: 五月约 2.7 万元，其中含一笔预授权。
  cases:
    presentation: ["别约了 给个准数", "俩月的整成一张表", "金额写成大写的", "说人话", "重新组织下语言 我发我媳妇儿"]
    answered: ["比四月多花了多少", "五月刷了几笔啊", "返现给了我多少", "行 那四月是几笔来着", "五月平均一笔多少钱", "这是台币吧", "哪个月返得多"]
    small_talk: ["我去 得剁手了", "好嘞 多谢哈", "钱真不经花"]
    refresh: ["商家刚给我退了笔五月的 总数变没变", "这数我不太信 你再拉一遍", "那笔刚入账了 现在是多少", "刷新下五月的"]
    changed: [["这个月到今天呢", {start_date: "2026-06-01", end_date: "2026-06-12"}], ["光吃饭花了多少", {category: dining}], ["尾号0937那张", {card_last4: "0937"}], ["三月的也瞅瞅", {start_date: "2026-03-01", end_date: "2026-03-31"}], ["去年同期啥情况", {start_date: "2025-05-01", end_date: "2025-05-31"}], ["上周的交通", {start_date: "2026-06-01", end_date: "2026-06-07", category: transport}], ["还是回到四月 只看购物", {start_date: "2026-04-01", end_date: "2026-04-30", category: shopping}], ["截到20号就行", {end_date: "2026-05-20"}]]
    partial: ["看病花的有多少", "三月的 刨掉旅游", "0937那张 只算境外刷的"]
    other_tool: ["预授权是个啥"]
    new_question: ["最大的一笔是在哪儿刷的", "额度还剩多少", "最低还款多少", "那笔预授权多少钱", "把每笔明细列个表", "谢了 还款日是几号", "返现啥时候到账", "我积分攒了多少了", "年费能免不"]
    action: ["给我分六期", "全额还了吧", "把卡先冻上"]
    ambiguous: ["换那张卡看看", "那一类的呢"]

- domain: hotel booking
  today: "2026-07-01"
  tools: []
  rounds:
    - question: hotels in hualien jul 10-12, 2 ppl
      tool: searchHotels
      arguments: {city: Hualien, checkIn: "2026-07-10", checkOut: "2026-07-12", guests: 2}
      result: {hotels: [{name: Pebble Inn, nightly: 2400, score: 8.7, breakfast: true, kmToStation: 0.4, rateType: semi-flex}, {name: Blue Gorge Resort, nightly: 5200, score: 9.2, breakfast: true, kmToStation: 7.5, rateType: flexible}, {name: Mochi House, nightly: 1650, score: 8.1, breakfast: false, kmToStation: 1.2, rateType: non-refundable}], currency: TWD}
      answer: Pebble Inn is NT$2,400 a night and Blue Gorge Resort NT$5,200. There is a budget option too.
  cases:
    presentation: ["can u lay those out side by side", "cheap to pricey order pls", "in chinese for my mother in law", "now make it a text i can send my gf", "too wordy lol"]
    answered: ["whats the budget one called", "does pebble do brekkie", "which is closest to the train", "how much for both nights at the resort", "best reviewed?", "k and mochi's price and rating", "any of these under 2k", "price gap between pebble and mochi"]
    small_talk: ["oof summer prices", "gonna sleep on it, night"]
    refresh: ["left this open since lunch, those rates still good?", "run that search once more", "my friend says pebble just sold out, true?", "a flash sale just started, anything move"]
    changed: [["we're 3 now", {guests: 3}], ["stay one extra night", {checkOut: "2026-07-13"}], ["push it all back a week", {checkIn: "2026-07-17", checkOut: "2026-07-19"}], ["scrap hualien, yilan for 4", {city: Yilan, guests: 4}], ["arrive the 9th instead, same checkout", {checkIn: "2026-07-09"}], ["just me actually. bullets pls", {guests: 1}], ["aug 1 to 3?", {checkIn: "2026-08-01", checkOut: "2026-08-03"}]]
    partial: ["kenting, somewhere that takes dogs", "4 of us and we need a bathtub", "try tainan but no hostels"]
    other_tool: ["wth does semi-flex mean"]
    new_question: ["does the resort have a pool", "how far is pebble from the beach", "what time's breakfast", "how much is the Lakeview Grand a night", "summarize mochi's reviews in 3 lines", "cool thx. is taroko open again?", "whats their cleanliness score", "parking fee at blue gorge?", "trains from taipei that morning?"]
    action: ["pebble it is, book it", "save the resort to my wishlist", "email these to jen"]
    ambiguous: ["how bout that place i liked"]
