- domain: passport office appointments
  today: "2026-01-27"
  tools:
    - name: passport_slots
      description: Free passport appointment slots in a date range.
      parameters: {type: object, required: [office, from, to], properties: {office: {enum: [TPE, TXG, KHH, HUN]}, from: {type: string, format: date}, to: {type: string, format: date}, applicants: {type: integer}}}
      aliases: {office: {TPE: [台北], TXG: [台中], KHH: [高雄], HUN: [花蓮]}}
  rounds:
    - question: 您好，請問下週台中辦護照還有名額嗎
      tool: passport_slots
      arguments: {office: TXG, from: "2026-02-02", to: "2026-02-08", applicants: 1}
      result: {slots: [{date: "2026-02-03", time: "09:30", quota: 2}, {date: "2026-02-04", time: "18:00", quota: 5}, {date: "2026-02-06", time: "14:00", quota: 11}], fee: 1300, working_days: 10, note: 首次申請須辦人別確認}
      answer: 2/3、2/4、2/6 還有名額。首次申請須辦人別確認。
  cases:
    presentation: ["日期請用民國年", "可否在日期後面註明禮拜幾", "請整理整齊，我想印出來", "對不起，訊息被我刪掉了，請再傳", "請只留日期，其餘省略"]
    answered: ["三號是幾點的", "規費要帶多少", "辦好要等幾個工作天", "哪一天名額最多", "這裡面有上午的嗎", "好的。四號還剩幾位", "三天合計多少名額", "請問費用和天數各是多少"]
    small_talk: ["現在政府服務真方便", "退休後頭一回出國，很高興", "打擾您了，再會"]
    refresh: ["我方才去問了太太，名額還在嗎", "聽說中午會放新名額，出來了嗎", "請照原來的條件再查一回", "鄰居說三號已經額滿，是真的嗎"]
    changed: [["高雄的辦事處呢", {office: KHH}], ["這個禮拜有嗎", {from: "2026-01-26", to: "2026-02-01"}], ["再往後一週", {from: "2026-02-09", to: "2026-02-15"}], ["我們是夫妻兩位", {applicants: 2}], ["整個三月份，台北", {office: TPE, from: "2026-03-01", to: "2026-03-31"}], ["請延長查到二月底", {to: "2026-02-28"}], ["不去台中了，改花蓮，共四人", {office: HUN, applicants: 4}], ["明天一天就好，請列表", {from: "2026-01-28", to: "2026-01-28"}]]
    partial: ["嘉義有沒有名額", "台北，要有手語服務的時段", "三個人，只要敬老櫃檯的"]
    other_tool: ["何謂人別確認"]
    new_question: ["急件的費用是多少", "小孩子的規費也一樣嗎", "照片要幾張", "辦事處在哪條路上", "現場排隊要等多久", "我的舊護照哪天到期", "請把申請步驟寫成懶人包", "謝謝您，再請教去日本要簽證嗎", "台胞證要幾個工作天"]
    action: ["請替我預約六號下午", "就選最早的那一場，幫我登記", "申請表請寄到我家"]
    ambiguous: ["別處的呢", "我兒子放假那幾天有嗎"]

- domain: karaoke room prices
  today: "2026-10-16"
  tools: []
  rounds:
    - question: 今晚11點忠孝店 8個人唱4小時
      tool: ktv_quote
      arguments: {branch: 忠孝, date: "2026-10-16", start: "23:00", people: 8, hours: 4}
      result: "中包廂（6-10人）尚有2間｜包廂費 3,200｜基本餐飲每人 199｜服務費一成｜合計 5,271｜續唱每小時 700｜適用方案：夜貓歡唱"
      answer: 還有中包廂，適用夜貓歡唱方案，合計五千三左右。
  cases:
    presentation: ["寫成揪團文 嗨一點", "左右是怎樣 講準的", "太吵了 你再打一次", "來個廣東話版 有港仔", "懶得看 給結論"]
    answered: ["一人攤多少", "剩幾間", "續唱怎麼算", "服務費幾%", "那間最多塞幾個", "賀 包廂費本身多少", "餐飲八個人共多少", "所以唱到凌晨幾點"]
    small_talk: ["今晚不醉不歸", "穩", "我去喬人 等等回來"]
    refresh: ["人喬好了 包廂還有ㄇ", "櫃台電話說滿了欸 你那邊勒", "重估一次 怕價錢跑掉", "那兩間被訂走沒"]
    changed: [["變12個人了", {people: 12}], ["唱6小時", {hours: 6}], ["林森店", {branch: 林森}], ["明天下午兩點", {date: "2026-10-17", start: "14:00"}], ["兩個放鳥", {people: 6}], ["早一個小時開始", {start: "22:00"}], ["不要忠孝 敦南 唱三小時就好", {branch: 敦南, hours: 3}], ["下禮拜五一樣時間 總價給我就好", {date: "2026-10-23"}]]
    partial: ["10個人 要有獨立廁所的", "明天 有舞台的包廂", "忠孝以外哪間都行"]
    other_tool: ["夜貓歡唱的規則是？"]
    new_question: ["自己帶酒要收多少", "牛肉麵一碗多少", "包廂幾坪", "有幾支麥", "壽星有送啥", "會員價是多少", "本週點播排行列一下", "謝啦 那邊半夜好叫車嗎", "未成年可以待到幾點"]
    action: ["訂了 留我名字", "先叫兩手啤酒", "幫我跟大家發收款"]
    ambiguous: ["另一家分店咧", "照上次那樣的話多少"]

- domain: online grocery
  today: "2026-05-28"
  tools:
    - name: search_goods
      description: Searches groceries.
      parameters: {type: object, required: [q], properties: {q: {type: string}, brand: {type: string}, price_max: {type: number}, on_sale: {type: boolean}}}
    - name: cart_add
      description: Adds goods to the cart.
      parameters: {type: object, required: [item, qty], properties: {item: {type: string}, qty: {type: integer}}}
  rounds:
    - question: 有啥鲜奶 200块以内的
      tool: search_goods
      arguments: {q: 鲜奶, price_max: 200}
      result: {count: 3, list: [{品名: 晨露全脂, 容量ml: 936, 售价: 92, 库存: 40, 到期: "2026-06-05", 工艺: 巴氏杀菌}, {品名: 晨露低脂, 容量ml: 1857, 售价: 168, 库存: 3, 到期: "2026-06-03"}, {品名: 北丘A2, 容量ml: 946, 售价: 135, 库存: 0, 到期: null}]}
      answer: 晨露全脂 92 元（巴氏杀菌），晨露低脂 168 元，北丘A2 暂时缺货。
  cases:
    presentation: ["容量按升写", "没货的甭提了 重写", "给我弄成购物清单那样", "从贵到贱排", "刚走神了 你说啥"]
    answered: ["低脂那个多大瓶", "按毫升算哪个划算", "全脂的能放到几号", "低脂还剩几瓶", "缺货那款卖多少", "成 两瓶全脂多少钱", "有货的里边哪个先过期", "一共搜着几款"]
    small_talk: ["这儿牛奶是真贵", "得嘞", "辛苦啦 么么哒"]
    refresh: ["北丘补上货了没", "刚弹了个到货提醒 你瞧瞧", "库存再核一下", "过零点了 价儿变了吧"]
    changed: [["酸奶呢", {q: 酸奶}], ["放宽到三百", {price_max: 300}], ["只看打折的", {on_sale: true}], ["有光泉牌的不", {brand: 光泉}], ["多少钱都行", {price_max: null}], ["不要奶了 搜豆浆 五十以下", {q: 豆浆, price_max: 50}], ["义美的鸡蛋 简单列下", {q: 鸡蛋, brand: 义美}], ["搞特价的大米 不限价", {q: 大米, on_sale: true, price_max: null}]]
    partial: ["除了晨露别的牌子 三百以内", "酸奶 一小时能送到的", "面包 好评率九成五以上的"]
    other_tool: ["巴氏杀菌是咋回事儿", "A2指的啥"]
    new_question: ["全脂的钙含量多少", "哪天生产的", "满多少包邮", "开封后能放几天", "实体店卖多少", "哪款销量高", "配料表翻成简体给我", "谢啦 我券还有几张", "今儿下单几点送到"]
    action: ["全脂来两瓶", "北丘到了喊我一声", "结账吧"]
    ambiguous: ["我老买的那个呢", "那个牌子的有吗"]

- domain: travel eSIM shop
  today: "2026-03-30"
  tools: []
  rounds:
    - question: esim for japan, 5 days
      tool: esim_plans
      arguments: {country: JP, days: 5, unlimited: false}
      result: [{plan: Lite, gb_per_day: 1, price_ntd: 199, network: SoftBank, hotspot: false}, {plan: Plus, gb_per_day: 3, price_ntd: 379, network: Docomo, hotspot: true, fine_print: FUP applies}]
      answer: Lite is NT$199 and Plus is NT$379 (FUP applies).
  cases:
    presentation: ["write it out properly, no abbreviations", "flip the order", "could you put that into thai for my friend", "one more time, my screen froze"]
    answered: ["how much data on lite", "can i tether w plus", "whose network", "total gigs over the trip on plus?", "which is better value per gb", "alright and two lites would be?", "is that all the plans u found", "does the cheap one allow hotspot"]
    small_talk: ["way cheaper than roaming lol", "ur a lifesaver", "brb packing"]
    refresh: ["checkout shows a different number, recheck?", "did the promo kick in yet", "pull those prices fresh", "heard they added a plan like 5 min ago"]
    changed: [["korea", {country: KR}], ["trip got extended, 8 days", {days: 8}], ["unlimited ones?", {unlimited: true}], ["vietnam for two weeks", {country: VN, days: 14}], ["not 5, 4", {days: 4}], ["thailand, no data cap, quick list", {country: TH, unlimited: true}], ["tack on 2 more days", {days: 7}], ["how abt singapore for 3", {country: SG, days: 3}]]
    partial: ["10 days with a local phone number", "korea, 5G only", "unlimited but not on softbank"]
    other_tool: ["FUP??"]
    new_question: ["how fast is plus", "will it work on an iphone 11", "hows coverage in hokkaido", "what's a top up cost", "how much of the plus data can go to hotspot specifically", "setup steps as a checklist pls", "nice one. refundable if i dont use it?", "what does pocket wifi run", "do i need a plug adapter there"]
    action: ["gimme plus", "buy 2 lites on apple pay", "resend the qr from my last order"]
    ambiguous: ["and for the second country", "same as last trip?"]

- domain: home appliance repair
  today: "2026-07-14"
  tools:
    - name: repair_ticket
      description: Status of a repair ticket.
      parameters: {type: object, required: [ticket], properties: {ticket: {type: string}, show_notes: {type: boolean, description: Include the technician's notes}}}
    - name: approve_quote
      description: Accepts the repair quote.
      parameters: {type: object, required: [ticket], properties: {ticket: {type: string}}}
  rounds:
    - question: 冷氣到底修得怎樣 單號 WX70412
      tool: repair_ticket
      arguments: {ticket: "WX70412"}
      result: {stage: 待客戶確認報價, error_code: E6, fault: 室外機主機板故障, quote: {parts: 3600, labor: 900, visit: 350}, in_warranty: false, part_in_stock: false, part_eta: "2026-07-17", technician: 阿坤師傅, repair_warranty_days: 90}
      answer: 錯誤碼 E6，是室外機主機板故障，報價 4,850 元。請問您同意維修嗎？
  cases:
    presentation: ["不要術語 我聽不懂", "幫我改寫成跟房東請款的口吻", "熱到沒耐心 五個字內", "報價那句重講"]
    answered: ["工錢佔多少", "過保了喔？", "零件哪天到", "是哪位師傅", "等等 車馬費有算在裡面嗎", "是裡面那台壞還外面那台"]
    reply: ["修啊 不然要熱死", "同意", "太貴 不修了", "好啦好啦 那修好再付嗎", "我問一下房東再回你", "嗯 就這樣吧 謝謝"]
    refresh: ["師傅剛電話說要算便宜點 單子改了嗎", "料到了沒", "我補傳保證卡了 還是顯示過保？", "查一下此刻的進度"]
    changed: [["洗衣機那張 WX70388", {ticket: "WX70388"}], ["師傅的備註也叫出來", {show_notes: true}], ["WX69951 連備註", {ticket: "WX69951", show_notes: true}], ["欸不對 我的是WX70421", {ticket: "WX70421"}], ["那WX70500修到哪 長話短說", {ticket: "WX70500"}]]
    partial: ["備註給我 只要第一次到府那天的", "WX70388 用副廠零件的報價"]
    other_tool: ["E6這個代碼的定義是什麼"]
    new_question: ["阿坤師傅手機幾號", "原廠保固是哪天到期的", "換一台新的多少", "修要修幾小時", "順便清洗加多少", "主機板是哪裡製的", "說明書的保養那章縮短給我", "汰舊換新補助還有嗎"]
    action: ["換一個師傅來", "發票幫我打統編", "冰箱也不冷了 一起報修"]
    ambiguous: ["房間那台勒"]

- domain: convenience store loyalty points
  today: "2026-08-12"
  tools:
    - name: point_history
      description: Points earned and spent in a period.
      parameters: {type: object, required: [since, until], properties: {since: {type: string, description: YYYY/MM/DD}, until: {type: string, description: YYYY/MM/DD}, type: {enum: [earn, redeem, expire]}, store: {type: string}}}
      aliases: {type: {earn: [累積, 獲得], redeem: [兌換], expire: [過期]}}
    - name: redeem_gift
      description: Exchanges points for a gift.
      parameters: {type: object, required: [gift], properties: {gift: {type: string}}}
  rounds:
    - question: 我上禮拜點數進出
      tool: point_history
      arguments: {since: "2026/08/03", until: "2026/08/09"}
      result: {balance_now: 1284, rows: [{d: "08/03", store: 新埔門市, memo: 消費, pts: 45}, {d: "08/05", store: 江翠門市, memo: 兌換中杯拿鐵, pts: -300}, {d: "08/08", store: 新埔門市, memo: 會員日加碼, pts: 180}]}
      answer: 上週有三筆：消費 +45、兌換拿鐵 -300、會員日加碼 +180。
  cases:
    presentation: ["加的一邊 扣的一邊", "最新的放最上面", "給我csv", "不要正負號 用講ㄉ", "可以再精簡嗎 謝"]
    answered: ["我總共還有幾點", "拿鐵在哪間換的", "加碼是哪天", "這樣一來一往是賺還賠", "上週進帳幾點", "瞭 新埔出現幾次", "最大筆的是啥", "離1500還差多少"]
    small_talk: ["集點集到走火入魔", "ㄎㄎ 小確幸", "沒事了 晚安安"]
    refresh: ["店員剛幫我補登週六那筆 有了嗎", "好像漏一筆 你重撈", "客服說已經退點了 餘額有動嗎", "同步一下再給我"]
    changed: [["這週到今天的", {since: "2026/08/10", until: "2026/08/12"}], ["七月整個月", {since: "2026/07/01", until: "2026/07/31"}], ["再前一週", {since: "2026/07/27", until: "2026/08/02"}], ["今年到現在過期掉的", {since: "2026/01/01", until: "2026/08/12", type: expire}], ["從7/15開始算 結束不變", {since: "2026/07/15"}], ["六月在府中門市的", {since: "2026/06/01", until: "2026/06/30", store: 府中門市}], ["昨天ㄉ就好", {since: "2026/08/11", until: "2026/08/11"}], ["上半年兌換紀錄 表格", {since: "2026/01/01", until: "2026/06/30", type: redeem}]]
    partial: ["七月用行動支付的那些", "轉贈給別人的紀錄", "上個月 新埔以外的門市"]
    other_tool: ["會員日加碼的辦法是什麼"]
    new_question: ["年底會過期幾點", "8/3那筆我花了多少錢", "大杯拿鐵要幾點", "我寄杯還剩幾杯", "那杯是幾點鐘換的", "江翠門市有廁所嗎", "能換的贈品由低到高排", "感恩 我發票有中嗎", "我是什麼等級的會員"]
    action: ["再換一杯拿鐵", "轉500點給我姊", "結帳自動折抵幫我關掉"]
    ambiguous: ["公司樓下那間的呢", "那陣子的也看一下"]
