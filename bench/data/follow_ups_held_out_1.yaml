# Model-labelled. Written apart from the corpus and the word lists, in other domains; nothing was tuned on it.
- domain: farming - wholesale vegetable prices for a grower
  today: "2026-04-16"
  tools:
    - name: get_wholesale_price
      description: 查詢某作物在某批發市場某日的交易行情。
      parameters: {type: object, required: [crop, market, trade_date], properties: {crop: {type: string, description: 作物名稱}, market: {enum: [taipei_1, taipei_2, xiluo, taichung, kaohsiung]}, trade_date: {type: string, format: date}, organic: {type: boolean, description: 只看有機}}}
      aliases: {market: {taipei_1: [台北一, 北一], taipei_2: [台北二, 北二], xiluo: [西螺], taichung: [台中], kaohsiung: [高雄]}}
    - name: search_farm_guide
      description: 搜尋農業名詞、栽培資料與市場規定。
      parameters: {type: object, required: [query], properties: {query: {type: string}}}
  rounds:
    - question: 今天西螺高麗菜行情怎樣
      tool: get_wholesale_price
      arguments: {crop: 高麗菜, market: xiluo, trade_date: "2026-04-16"}
      result: [{variety: 初秋, high_price: 24.5, mid_price: 17.8, low_price: 11.2, avg_price: 17.82, volume_kg: 96400, unit: 元/公斤}, {variety: 改良種, high_price: 16.0, mid_price: 12.3, low_price: 7.5, avg_price: 12.08, volume_kg: 41250, unit: 元/公斤}]
      answer: 今天西螺初秋高麗菜平均每公斤約 18 元，改良種約 12 元。
  cases:
    presentation: ["換算成台斤啦 公斤我看不習慣", "不要約 小數點也給我", "寫成一句話 我要貼產銷班群組", "我爸看不太懂 講白一點", "免再查 剛剛那個價錢再講一遍"]
    answered: ["初秋上價到多少", "改良種今天到貨幾公斤", "兩種均價差幾塊", "哪一種量比較大", "下價有跌破10塊的嗎", "喔喔 那初秋的中價跟交易量呢", "我有800公斤初秋 照均價算是多少錢", "兩個品種加起來幾噸"]
    small_talk: ["唉 這種價錢真的做心酸的", "好 感恩喔", "先來去巡田了"]
    refresh: ["行情再更新一次", "剛才還沒拍完吧 現在結出來的數字咧", "販仔跟我說不是這個價欸 你再查看看", "聽說市場那邊剛補登了幾筆 有變嗎"]
    changed:
      - ["北一那邊勒", {market: taipei_1}]
      - ["啊青蔥呢", {crop: 青蔥}]
      - ["昨天的價錢多少", {trade_date: "2026-04-15"}]
      - ["台中前天的給我看", {market: taichung, trade_date: "2026-04-14"}]
      - ["只看有機的", {organic: true}]
      - ["講錯 我這批是要寄高雄不是西螺", {market: kaohsiung}]
      - ["上禮拜五的行情呢", {trade_date: "2026-04-10"}]
      - ["換查北二的大白菜 用表格", {market: taipei_2, crop: 大白菜}]
    partial: ["三重市場的呢", "北一的 只要梨山出的貨", "昨天的 進口的不要算進去"]
    other_tool: ["你說的改良種是指什麼"]
    new_question: ["初秋在產地的收購價多少", "改良種今天有幾家來標", "這批初秋都是哪個鄉鎮來的", "全聯零售一顆賣多少", "謝啦 啊西螺下次休市哪一天", "把我上個月的出貨明細做成表格", "今天殘貨有幾公斤", "雲林週末會下雨嗎", "尿素現在一包多少"]
    action: ["幫我登記明天出60箱初秋", "漲到25塊的時候傳簡訊通知我", "這個行情幫我寄給班長"]
    ambiguous: ["啊另外那個市場咧", "那一天的是多少"]

- domain: shipping ports - import container tracking for a haulier
  today: "2026-06-09"
  tools:
    - name: track_container
      description: Current status of an import container at a terminal.
      parameters: {type: object, required: [container_no, terminal], properties: {container_no: {type: string, pattern: "^[A-Z]{4}[0-9]{7}$"}, terminal: {enum: [NORTH, SOUTH, RIVERSIDE]}, include_history: {type: boolean, description: Include the move history}}}
    - name: search_tariff
      description: Searches the terminal tariff and glossary.
      parameters: {type: object, required: [q], properties: {q: {type: string}}}
  rounds:
    - question: where's MSKU4471920, should be at north
      tool: track_container
      arguments: {container_no: MSKU4471920, terminal: NORTH}
      result: {containerNo: MSKU4471920, status: IN_YARD, vessel: Nordic Tern, dischargedAt: "2026-06-07T03:42", yardSlot: D14-22-3, sizeType: 40HC, grossWeightKg: 24180, holds: {customs: VACIS exam, line: none}, lastFreeDay: "2026-06-11", demurragePerDayUsd: 185, hazmat: false}
      answer: MSKU4471920 is in the yard at North, about 24 tonnes gross, with a customs hold for a VACIS exam. Last free day is June 11.
  cases:
    presentation: ["word that so I can text it to my driver", "en español por favor", "give me the weight in lbs instead", "now lose the jargon, customer's going to read it", "sorry was on the phone, say it again"]
    answered: ["what ship did it come in on", "is it a 20 or a 40", "ok and where in the yard is it sitting", "any dangerous goods?", "when did it come off the vessel", "how much a day once free time runs out", "does the line have a hold on it too or just customs", "slot and size pls", "what would 4 days of demurrage come to"]
    small_talk: ["ugh, customs. figures", "cheers mate", "right, that's me done for the morning"]
    refresh: ["broker says it was just released, can you see that", "hold off yet?", "ping the terminal again", "driver's about to roll, make sure nothing's changed on that box"]
    changed:
      - ["and TGHU8830154", {container_no: TGHU8830154}]
      - ["try the same number at south", {terminal: SOUTH}]
      - ["CMAU1209937 over at riverside", {container_no: CMAU1209937, terminal: RIVERSIDE}]
      - ["typo, it ends 1902 not 1920", {container_no: MSKU4471902}]
      - ["can I get it with the move history", {include_history: true}]
      - ["next one is hlxu5562018, one line answer is fine", {container_no: HLXU5562018}]
      - ["OOLU7741306 please, history included", {container_no: OOLU7741306, include_history: true}]
    partial: ["look for it at the Eastgate terminal instead", "add the history but crane moves only", "TGHU8830154, as it stood at 6am yesterday"]
    other_tool: ["what's a VACIS exam when it's at home"]
    new_question: ["what's the tare on it", "seal number?", "who's the consignee", "when does Nordic Tern sail", "what's the last free day for returning the empty", "thanks. how long is the truck queue at the gate", "put all our open invoices in a table", "how much will they bill us for the exam", "are you open saturdays"]
    action: ["book a pickup for thursday 7am", "request two extra free days from the line", "email me the second that hold drops"]
    ambiguous: ["what about their other box", "could it be at the other terminal"]

- domain: libraries - public library catalogue
  today: "2026-07-22"
  tools:
    - name: search_holdings
      description: Finds copies of a title in the city library system.
      parameters: {type: object, required: [title], properties: {title: {type: string}, branch: {enum: [main, beitun, xitun, dali, fengyuan]}, format: {enum: [print, ebook, audiobook, dvd]}, available_only: {type: boolean}}}
      aliases: {branch: {main: [總館], beitun: [北屯], xitun: [西屯], dali: [大里], fengyuan: [豐原]}, format: {print: [紙本], ebook: [電子書], audiobook: [有聲書]}}
    - name: place_hold
      description: Reserves a copy for the reader.
      parameters: {type: object, required: [barcode], properties: {barcode: {type: string}}}
  rounds:
    - question: 請問西屯分館有臺灣漫遊錄的紙本嗎
      tool: search_holdings
      arguments: {title: 臺灣漫遊錄, branch: xitun, format: print}
      result: {author: 楊双子, publisher: 春山, year: 2020, copies: [{barcode: "31200871", call_no: "863.57 4617", location: 三樓開架區, status: 借出, due: "2026-07-28", holds: 4}, {barcode: "31200872", call_no: "863.57 4617 c.2", location: 三樓開架區, status: 借出, due: "2026-08-10", holds: 1}, {barcode: "31209455", call_no: "863.57 4617 c.3", location: 一樓主題書展, status: 限館內閱覽, due: null, holds: 0}]}
      answer: 西屯分館有三本，兩本借出中，一本限館內閱覽。要幫您預約 7/28 到期的那一本嗎？
  cases:
    presentation: ["三本的狀況麻煩分行寫", "可以改用英文說明嗎 我幫外籍同事問的", "有點長 給我重點", "日期請寫成民國年"]
    answered: ["作者是哪位", "索書號多少", "不能外借的那本放幾樓", "7/28那本前面排了幾個人", "另一本借出去的什麼時候到期", "哪家出版社 哪一年出的", "了解 總共有幾個人在排啊"]
    reply: ["好啊麻煩你", "先不用 我再想想", "要～", "可以，約好之後會怎麼通知我？", "算了不排了 謝謝"]
    refresh: ["我朋友說她剛把書拿去還了 狀態有改嗎", "館藏狀態可以重新整理一下嗎", "我離開了一陣子 現在還是兩本都借出？"]
    changed:
      - ["北屯有沒有", {branch: beitun}]
      - ["那有聲書呢", {format: audiobook}]
      - ["不限分館 全部幫我找", {branch: null}]
      - ["改找花開時節", {title: 花開時節}]
      - ["總館的 只列現在借得到的", {branch: main, available_only: true}]
      - ["大里有單車失竊記嗎", {branch: dali, title: 單車失竊記}]
      - ["不一定要紙本 什麼形式都行", {format: null}]
      - ["我搬家了 不去西屯 看豐原的", {branch: fengyuan}]
    partial: ["有大字版的嗎 總館也可以", "潭子分館呢", "豐原以外的分館都查一下"]
    other_tool: ["限館內閱覽的規定是什麼"]
    new_question: ["這本總共幾頁", "ISBN給我一下", "我手上借的書哪天到期", "這本去年被借了幾次", "一樓的書展辦到什麼時候", "把我的借閱紀錄照日期排好", "西屯分館今天開到幾點", "借書證不見了怎麼補辦"]
    action: ["我家裡那幾本先幫我續借", "把我的預設取書館改成總館", "這本加進我的收藏書單"]
    ambiguous: ["我要找的是另外那部啦", "那間分館有嗎 就是比較新的那個"]

- domain: veterinary clinics - nurse reviewing bloodwork
  today: "2026-02-19"
  tools: []
  rounds:
    - question: pull up today's chem panel for Biscuit, P-20418
      tool: get_lab_panel
      arguments: {patient_id: P-20418, panel: chemistry, collected_on: "2026-02-19"}
      result: {patient: Biscuit, species: feline, age_years: 13, weight_kg: 3.85, ordering_vet: Dr. Okafor, results: [{test: CREA, value: 2.84, unit: mg/dL, ref: "0.8-2.4", flag: H}, {test: BUN, value: 44, unit: mg/dL, ref: "16-36", flag: H}, {test: ALT, value: 61, unit: U/L, ref: "12-130", flag: null}, {test: GLU, value: 118, unit: mg/dL, ref: "71-159", flag: null}, {test: SDMA, value: null, unit: ug/dL, ref: "0-14", flag: pending}]}
      answer: Biscuit's creatinine (2.8) and BUN (44) are high. ALT and glucose are normal, and SDMA is still pending.
  cases:
    presentation: ["Can you put that in words a worried owner would follow?", "rewrite it chart-note style", "creatinine to both decimals please", "normals first, then the highs", "no need to re-pull, just bullet it"]
    answered: ["who ordered it", "how old is he", "what's the normal range for BUN", "blood sugar number?", "how far over the upper limit is the creat", "k. weight and species?", "was the ALT under 100", "how many tests are on the panel altogether"]
    small_talk: ["aw poor old man", "Thank you, that's a big help.", "brb, dog loose in reception"]
    refresh: ["SDMA back yet?", "analyser just beeped, have another look", "reload his results", "Jen corrected one of the values a minute ago so that's probably stale"]
    changed:
      - ["same for P-20533", {patient_id: P-20533}]
      - ["what about his hematology", {panel: hematology}]
      - ["show me the one drawn on Jan 8", {collected_on: "2026-01-08"}]
      - ["P-19877, yesterday's", {patient_id: P-19877, collected_on: "2026-02-18"}]
      - ["wrong Biscuit! I need P-20481", {patient_id: P-20481}]
      - ["urinalysis from this Monday", {panel: urinalysis, collected_on: "2026-02-16"}]
      - ["and the thyroid panel, as a table", {panel: thyroid}]
      - ["chem from exactly a week ago", {collected_on: "2026-02-12"}]
    partial: ["yesterday's, but only what the outside lab ran", "P-20533 leaving out any hemolysed samples", "Jan 8, the fasted draw only"]
    other_tool: ["what does SDMA actually measure"]
    new_question: ["what's his blood pressure", "what did he weigh as a kitten", "owner's phone number?", "who drew the sample", "is he on any meds", "great, is Dr. Okafor in this afternoon", "bullet his vaccine history for me", "how much do we charge for this panel", "do we have any renal diet in stock"]
    action: ["send these to the owner", "add on a T4", "book him a recheck in two weeks"]
    ambiguous: ["and the other cat?", "can I see that other panel"]

- domain: museums - guided tours for visitors
  today: "2026-09-24"
  tools:
    - name: list_tours
      description: 查询某天的讲解场次。
      parameters: {type: object, required: [date], properties: {date: {type: string, format: date}, gallery: {enum: [bronze, ceramics, painting, jade]}, language: {enum: [zh, en, ja]}, party_size: {type: integer, minimum: 1}}}
      aliases: {gallery: {bronze: [青铜馆], ceramics: [陶瓷馆], painting: [书画馆], jade: [玉器馆]}, language: {zh: [中文, 普通话], en: [英语], ja: [日语]}}
    - name: search_collection
      description: 查询文物介绍。
      parameters: {type: object, required: [keyword], properties: {keyword: {type: string}}}
  rounds:
    - question: 这周六青铜馆有中文讲解吗，我们两个人
      tool: list_tours
      arguments: {date: "2026-09-26", gallery: bronze, language: zh, party_size: 2}
      result: [{场次: "09:30", 主题: 商周礼器, 时长分钟: 60, 讲解员: 周老师, 余位: 3, 票价: 40, 集合点: 一层服务台}, {场次: "13:00", 主题: 饕餮纹的秘密, 时长分钟: 45, 讲解员: 小孟, 余位: 12, 票价: 30, 集合点: 东厅入口}, {场次: "15:30", 主题: 编钟与礼乐, 时长分钟: 90, 讲解员: 周老师, 余位: 7, 票价: 60, 集合点: 一层服务台}]
      answer: 有的，比如 09:30 的「商周礼器」和 13:00 的「饕餮纹的秘密」。
  cases:
    presentation: ["弄成表格吧 看着方便", "时间写成上午几点下午几点那种", "把你这段话翻成英文", "重新组织下语言，我发家庭群里"]
    answered: ["还有别的场吗", "最便宜的是哪场", "九点半那场在哪儿集合", "一点那场俩人一共多少钱", "好嘞 商周礼器讲多久 谁讲", "编钟那场几点结束", "上午那场剩几个名额", "周老师带几场"]
    small_talk: ["听着挺有意思哈哈", "行 多谢啦", "辛苦了，回见"]
    refresh: ["刷一下余位", "过了半个钟头了 上午那场不会被抢光了吧", "公众号说刚加了场，你再瞅瞅", "麻烦按原来的条件再搜一遍"]
    changed:
      - ["周日的呢", {date: "2026-09-27"}]
      - ["陶瓷馆有啥场次", {gallery: ceramics}]
      - ["有英语讲解的场吗", {language: en}]
      - ["我爸妈也来，变成四个人了", {party_size: 4}]
      - ["明天 玉器馆 就我一个", {date: "2026-09-25", gallery: jade, party_size: 1}]
      - ["哪个馆都行，不用限定青铜", {gallery: null}]
      - ["不是这周 是下周六", {date: "2026-10-03"}]
      - ["看下书画馆日语的，简单列一下就行", {gallery: painting, language: ja}]
    partial: ["有粤语讲解的吗", "周日的，要轮椅能全程跟的场", "换成钱币馆看看"]
    other_tool: ["饕餮纹是个啥", "礼器这个词怎么理解"]
    new_question: ["儿童票价是多少", "小孟的评分高吗", "进馆的门票多少钱", "东厅入口离地铁站多远", "谢谢 那停车场还有余位吗", "把馆里的餐厅按价格排一下", "周老师讲了多少年了", "行李箱能寄存不", "文创店几点关门"]
    action: ["就一点那场吧 订两张", "把我之前约的门票退了", "上次的讲解费给我开个发票"]
    ambiguous: ["那个馆的呢", "换另一天看看"]
