- domain: public parking finder
  today: "2026-02-14"
  tools:
    - name: nearby_parking
      description: Car parks near a place with live free spaces.
      parameters: {type: object, required: [near], properties: {near: {type: string}, radius_m: {type: integer}, vehicle: {enum: [car, scooter]}, ev_charger: {type: boolean}}}
      aliases: {vehicle: {car: [汽車], scooter: [機車, 摩托車]}}
  rounds:
    - question: 逢甲夜市附近哪裡能停
      tool: nearby_parking
      arguments: {near: 逢甲夜市, radius_m: 500, vehicle: car}
      result: [{lot: 福星立體, free: 6, total: 320, hourly: 40, daily_cap: 240, dist_m: 180, max_height_m: 2.1}, {lot: 文華平面, free: 0, total: 45, hourly: 60, daily_cap: null, dist_m: 90, max_height_m: null}, {lot: 西安街塔, free: 19, total: 60, hourly: 30, daily_cap: 200, dist_m: 430, max_height_m: 1.55, type: 機械循環式}]
      answer: 福星立體剩 6 格，西安街塔（機械循環式）剩 19 格，文華平面已滿。
  cases:
    presentation: ["在開車 越短越好", "滿的就別寫了", "由近到遠列", "改成適合唸出來的句子", "收訊爛 剛那段重傳"]
    answered: ["福星一小時多少", "我車高1米7 塔那個進得去嗎", "停三小時哪邊便宜", "西安街有多遠", "福星當日最高收多少", "好 有位子的加起來幾格", "文華總共才幾格啊", "最近的是哪一場"]
    small_talk: ["情人節出門根本自虐", "靠 也太滿", "謝啦兄弟"]
    refresh: ["繞一圈了 文華有空出來沒", "看到兩台開出來欸", "快到了 車位報最新的", "6格撐得到現在嗎"]
    changed: [["範圍放大到一公里", {radius_m: 1000}], ["改騎機車的話", {vehicle: scooter}], ["不去逢甲了 一中街", {near: 一中街}], ["要能充電的", {ev_charger: true}], ["勤美附近 300公尺內", {near: 勤美, radius_m: 300}], ["台中車站停摩托車", {near: 台中車站, vehicle: scooter}], ["800m 有充電樁 報名字就好", {radius_m: 800, ev_charger: true}], ["秋紅谷那邊勒", {near: 秋紅谷}]]
    partial: ["遊覽車停哪", "一公里內 有婦幼車位的", "找一中街 地下室的不要"]
    other_tool: ["機械循環式是怎樣運作的"]
    new_question: ["福星入口在哪條路", "可以刷悠遊卡嗎", "月租多少", "塔的限寬多少", "福星的身障車位剩幾格", "西安街開到幾點", "必吃攤位也照距離排一下", "3q 國一現在塞嗎", "我有沒有欠停車費"]
    action: ["導航去福星", "先幫我預約一格", "綁我的車牌自動扣款"]
    ambiguous: ["對面那個呢", "我們上次停的那邊咧"]

- domain: concert ticketing
  today: "2026-07-20"
  tools: []
  rounds:
    - question: 霓虹海 9/12 高雄場還有票嗎！！
      tool: ticket_availability
      arguments: {artist: 霓虹海, city: 高雄, show_date: "2026-09-12"}
      result: {venue: 高雄巨蛋, doors: "17:30", starts: "19:00", limit_per_person: 4, real_name: true, zones: {搖滾區: {price: 4800, remaining: 0}, 二樓看台: {price: 3200, remaining: 14}, 視線遮蔽區: {price: 1200, remaining: 88}}}
      answer: 搖滾區已售完，二樓看台和視線遮蔽區還有票，本場採實名制。
  cases:
    presentation: ["寫成限動文案", "賣完的畫刪除線", "翻韓文給我歐膩", "太激動沒讀進去 再說一次啦", "一區一點 列出來"]
    answered: ["二樓一張多少", "幾點開放進場", "一個人最多買幾張", "辦在哪", "看台剩幾張ㄚㄚㄚ", "嗚嗚好 最便宜的是哪區", "三張二樓要噴多少", "開門到開唱隔多久"]
    small_talk: ["黃牛退散啦氣死", "啊啊啊啊好想去", "錢包對不起"]
    refresh: ["清票了！！快看", "搖滾區有人吐票了嗎", "F5", "脆上說二樓沒了 真的假的"]
    changed: [["13號那場", {show_date: "2026-09-13"}], ["台北 10/3", {city: 台北, show_date: "2026-10-03"}], ["前一天的有ㄇ", {show_date: "2026-09-11"}], ["同一天高雄的落日貓呢", {artist: 落日貓}], ["我看錯 那天是台中場", {city: 台中}], ["晚一週那場 表格給我", {show_date: "2026-09-19"}], ["換查白噪少女 8/29 台南", {artist: 白噪少女, show_date: "2026-08-29", city: 台南}]]
    partial: ["13號 要兩張連號靠走道", "台北場 只看卡友優先購的", "9/11 第十排以後的不要"]
    other_tool: ["實名制是要怎樣", "遮蔽區的定義是什麼"]
    new_question: ["唱到幾點", "二樓剩的是第幾排", "周邊幾點開賣", "身障票多少錢", "有嘉賓嗎", "歌單幫我照順序排", "謝謝你！手燈哪裡買", "系統服務費一張收多少", "巨蛋附近住哪方便"]
    action: ["二樓兩張 快搶", "搖滾區幫我排候補", "遮蔽區也認了 買"]
    ambiguous: ["另外一團的呢", "她說的那場有嗎"]

- domain: medical insurance claim
  today: "2026-10-21"
  tools:
    - name: get_claim
      description: Progress of an insurance claim.
      parameters: {type: object, required: [claim_no], properties: {claim_no: {type: string}, with_breakdown: {type: boolean, description: Include itemised amounts}}}
    - name: search_policy_docs
      description: Searches policy wording and guides.
      parameters: {type: object, required: [query], properties: {query: {type: string}}}
  rounds:
    - question: 請幫我查理賠進度，案號 CL26-03318
      tool: get_claim
      arguments: {claim_no: "CL26-03318"}
      result: {status: 照會中, claimed_amount: 58340, received_on: "2026-10-07", missing_docs: [診斷證明書正本, 存摺封面影本], supplement_deadline: "2026-11-06", handler: 許雅婷, benefit: 實支實付}
      answer: 您申請的實支實付約五萬八千元，目前照會中。
    - question: 照會是什麼
      tool: search_policy_docs
      arguments: {query: 照會}
      result: "照會指文件不齊，請保戶補件。可掛號郵寄或臨櫃補交；文件齊全後十五日內給付，逾期加計延滯利息。"
      answer: 照會是文件不齊、需要您補件。補齊後十五日內給付，逾期會加計延滯利息。
  cases:
    presentation: ["這些話太文言了，請講得淺一點", "申請金額請寫到個位數", "麻煩把前後兩段合成一段，我轉給兒子", "請分成一、二、三點", "年紀大記不住，方才那段請重複一下"]
    answered: ["那我是缺哪些文件", "最遲何時要補齊", "承辦人是哪一位", "可以用寄的嗎", "你們是哪天收到件的", "明白了。診斷書要正本還是影本", "補好以後幾天會給錢", "從收件到今天幾天了"]
    small_talk: ["您解釋得很清楚，感恩", "祝您身體健康，萬事如意", "唉，人老了毛病就多"]
    refresh: ["我早上已經送去櫃檯了，系統有登記了嗎", "請問案子現在通過了沒有", "業務員說狀態改了，煩請確認", "進度請重新查詢"]
    changed: [["內人的案號是 CL26-03342，也請看看", {claim_no: "CL26-03342"}], ["請把各項金額的明細也調出來", {with_breakdown: true}], ["去年那件 CL25-11907 連明細一起", {claim_no: "CL25-11907", with_breakdown: true}], ["抱歉，最後兩碼是81", {claim_no: "CL26-03381"}], ["CL26-02775 呢？簡單講即可", {claim_no: "CL26-02775"}], ["還有一件車禍的 CL26-01560", {claim_no: "CL26-01560"}]]
    partial: ["CL26-03342 只看九月以後的處理紀錄", "明細請調出來，健保給付的項目除外"]
    other_tool: ["那實支實付又是什麼意思", "這個延滯利息是怎麼規定的"]
    new_question: ["許小姐的分機幾號", "最後會核准多少錢", "要寄到什麼地址", "櫃檯幾點下班", "我明年的保費是多少", "謝謝。我的受益人是寫誰", "請把我所有保單做成一覽表", "醫院開診斷書要幾天", "白內障手術有沒有賠"]
    action: ["請承辦人回電給我", "理賠金請改匯農會帳戶", "麻煩替我申請延後補件"]
    ambiguous: ["早先那一件怎麼樣了", "那一份也要嗎"]

- domain: parcel shipping quote
  today: "2026-12-03"
  tools: []
  rounds:
    - question: 台北寄上海 3公斤多少钱
      tool: shipping_quote
      arguments: {from_city: 台北, to_city: 上海, weight_kg: 3, insured: false}
      result: [{svc: 特快, fee: 980, days: 2, door_pickup: true}, {svc: 标快, fee: 640, days: 5, door_pickup: true}, {svc: 经济, fee: 390, days: 14, door_pickup: false, remark: 按体积重计费}]
      answer: 特快 980 元，标快 640 元，另有更慢的经济件，按体积重计费。
  cases:
    presentation: ["捋成三行", "啰嗦 挑干的说", "来个英文版的呗", "不用再查 把便宜的搁前头", "弄成能截图的那种"]
    answered: ["经济的多少钱", "标快几天到", "哪个能上门取", "特快比标快贵多少", "一周内能到的里头哪个便宜", "嗯呐 最慢得多久", "标快合一公斤多少", "拢共就这三种呗"]
    small_talk: ["运费比东西还贵 绝了", "妥了 谢谢亲", "我先打包去"]
    refresh: ["双十二活动刚上 价格降了没", "这是老价钱吧 重新询一下", "我刚开了会员 你再看看", "搁了半天了 还是这个价不"]
    changed: [["寄成都呢", {to_city: 成都}], ["刚称了下 4.5公斤", {weight_kg: 4.5}], ["带保价的", {insured: true}], ["从新竹发", {from_city: 新竹}], ["反过来 上海寄台北", {from_city: 上海, to_city: 台北}], ["不是上海 是深圳 两公斤", {to_city: 深圳, weight_kg: 2}], ["再塞一公斤呢", {weight_kg: 4}], ["十公斤到北京 保价 列个表", {weight_kg: 10, to_city: 北京, insured: true}]]
    partial: ["寄杭州 得走冷链", "5公斤 到付啥价", "发广州 别走香港中转的"]
    other_tool: ["体积重咋算的"]
    new_question: ["关税得交多少", "凤梨酥让寄不", "纸箱多少钱一个", "清关要几天", "上门最早几点能来", "邮局寄是啥价", "禁寄清单给我精简下", "好的谢谢 最近的网点在哪儿", "我上礼拜寄的签收了没"]
    action: ["就标快 下单", "叫小哥下午来取", "收件地址给我存上"]
    ambiguous: ["寄那边呢"]

- domain: university student portal
  today: "2026-07-06"
  tools:
    - name: get_grades
      description: The student's grades for a term.
      parameters: {type: object, required: [term], properties: {term: {type: string, description: "ROC academic year and semester, such as 114-2"}, course_type: {enum: [required, elective, general]}, include_rank: {type: boolean}}}
      aliases: {course_type: {required: [必修], elective: [選修], general: [通識]}}
  rounds:
    - question: 這學期成績出來沒
      tool: get_grades
      arguments: {term: "114-2"}
      result: {pass_mark: 60, courses: [{name: 統計學, credits: 3, score: 58, teacher: 周明德}, {name: 行銷管理, credits: 3, score: 86, teacher: 葉欣}, {name: 電影與社會, credits: 2, score: 92, teacher: 高文}, {name: 中級會計, credits: 3, score: null, teacher: 簡志宏}], notice: 統計學未通過將擋修}
      answer: 統計學 58、行銷管理 86、電影與社會 92，中級會計尚未登錄。統計學未通過將擋修。
  cases:
    presentation: ["委婉一點 我玻璃心", "高分排到低分", "不及格的標粗體", "換個不會被我媽罵的說法", "科目名稱弄成英文"]
    answered: ["統計差幾分及格", "行銷幾學分", "目前拿到幾學分", "最高的是哪科", "中會是哪個老師", "出來的三科平均多少", "好ㄅ 所以被當一科？", "我總共修幾門"]
    small_talk: ["完了 芭比Q", "笑死 電影課最高", "我要去哭一下"]
    refresh: ["中會出了沒出了沒", "教授說幫我調分了 有變60嗎", "同學都看到中會分數了欸", "拜託重整一下"]
    changed: [["連排名一起查", {include_rank: true}], ["只抓必修", {course_type: required}], ["113-2的通識", {term: "113-2", course_type: general}], ["114上 含名次", {term: "114-1", include_rank: true}], ["去年同一個學期考怎樣", {term: "113-2"}], ["113-1選修 做成表格", {term: "113-1", course_type: elective}]]
    partial: ["上學期全英授課的那些", "113-2 體育不要算", "114-1 只看外系開的課"]
    other_tool: ["擋修是三小"]
    new_question: ["統計期末考我考幾分", "班平均多少", "周老師的email", "畢業還差幾學分", "暑修一學分多少錢", "行銷當了幾個人", "下學期課表排成格子給我", "謝囉 啥時開學", "宿舍抽到沒"]
    action: ["申請統計成績複查", "幫我報暑修", "寄信跟教授求情"]
    ambiguous: []

- domain: video streaming catalogue
  today: "2026-08-22"
  tools:
    - name: browse_titles
      description: Searches the streaming catalogue.
      parameters: {type: object, required: [genre], properties: {genre: {enum: [comedy, horror, drama, documentary]}, kind: {enum: [movie, series]}, max_runtime: {type: integer, description: Minutes}, country: {type: string}, min_year: {type: integer}}}
  rounds:
    - question: any taiwanese horror movies under 2 hrs
      tool: browse_titles
      arguments: {genre: horror, kind: movie, max_runtime: 120, country: Taiwan}
      result: [{title: Seventh Month, year: 2023, mins: 104, stars: 4.2, subs: [en, zh], badge: Dolby Atmos}, {title: The Red Envelope, year: 2019, mins: 91, stars: 3.8, subs: [zh], leaving: "2026-08-31"}, {title: Tunnel Nine, year: 2025, mins: 117, stars: 4.5, subs: [en, zh, ja]}]
      answer: Try Seventh Month, The Red Envelope or Tunnel Nine. Shall I add them to your watchlist?
  cases:
    presentation: ["newest first", "number them so we can vote", "redo that in a spooky voice", "titles only, one per line"]
    answered: ["which ones have english subs", "shortest?", "what yr is tunnel nine", "top rated of the three", "wait is one of them leaving soon", "how long if we binge all 3", "seventh month, length and stars?"]
    reply: ["yeah why not", "no need", "ok add em. will they show up on my tv too?", "mmm nope", "yes all three"]
    refresh: ["new stuff just dropped at midnight, anything extra now", "i switched my account region, look again", "cant see red envelope on my tv, is it really still up"]
    changed: [["too scared, comedies", {genre: comedy}], ["korean ones?", {country: Korea}], ["length doesnt matter", {max_runtime: null}], ["a show, not a movie", {kind: series}], ["from anywhere, 90 min tops", {country: null, max_runtime: 90}], ["docs from 2022 on", {genre: documentary, min_year: 2022}], ["japan + drama, as a table", {country: Japan, genre: drama}]]
    partial: ["sci fi instead", "thai ones with no gore", "comedy but dubbed in english"]
    other_tool: ["eli5 what atmos is"]
    new_question: ["who directed tunnel nine", "whats its rotten tomatoes score", "ok for a 12 yr old?", "plot of the first one in a sentence", "is there a sequel", "how big is the download", "when does my sub renew", "list my watch history by date"]
    action: ["play tunnel nine", "downgrade me to the ad plan", "log my ex out of everything"]
    ambiguous: ["more like that one"]
