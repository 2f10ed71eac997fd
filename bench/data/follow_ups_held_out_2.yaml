# Model-labelled. Written apart from the corpus and the word lists, in other domains; nothing was tuned on it.
- domain: laboratories - university reagent inventory
  today: "2026-05-12"
  tools: []
  rounds:
    - question: R302 還有 acetonitrile 嗎
      tool: query_reagent_stock
      arguments: {chemical: acetonitrile, room: R302, include_expired: false}
      result: [{bottle_id: B-1182, grade: HPLC, brand: Merck, remaining_ml: 1350, opened: true, expiry: "2026-08-31", cabinet: 防爆櫃A, keeper: 陳冠宇}, {bottle_id: B-1240, grade: LC-MS, brand: Fisher, remaining_ml: 4000, opened: false, expiry: "2027-11-30", cabinet: 防爆櫃B, keeper: 林佳穎}, {bottle_id: B-0977, grade: ACS, brand: Echo, remaining_ml: 220, opened: true, expiry: "2026-06-15", cabinet: 防爆櫃A, keeper: 陳冠宇}]
      answer: R302 有三瓶 acetonitrile，分別是 HPLC、LC-MS 和 ACS 級，合計約 5.6 公升。
  cases:
    presentation: ["單位用mL", "給我csv格式 我要貼excel", "老闆要看的 語氣正式一點", "現在幫我翻英文 印度學長要的", "總量不要四捨五入"]
    answered: ["哪瓶最快過期", "HPLC那瓶放哪", "有還沒開過的嗎", "B-1240是誰保管的", "ACS是哪個牌子 剩多少", "收到 那Merck的效期到何時", "開過的加一加有到2L嗎", "冠宇名下有幾瓶"]
    small_talk: ["得救了QQ", "3Q 我去跑膠了", "原來還有這麼多喔"]
    refresh: ["學弟剛領走一些 有登記了 數字現在變多少", "庫存重撈一次", "我去櫃子只看到兩瓶耶 系統確定還是三瓶？", "助理說剛入完庫 進系統了沒"]
    changed:
      - ["methanol呢", {chemical: methanol}]
      - ["R305有嗎", {room: R305}]
      - ["過期的也一起列", {include_expired: true}]
      - ["查一下R210的acetone", {chemical: acetone, room: R210}]
      - ["打錯 是R320才對", {room: R320}]
      - ["不管哪一間 全部房間都找", {room: null}]
      - ["DMSO 含過期的 做成表", {chemical: DMSO, include_expired: true}]
      - ["同一間的 ethyl acetate 還有沒有貨", {chemical: ethyl acetate}]
    partial: ["R305的 只要國科會計畫買的", "R302以外的房間呢", "methanol 今年才進貨的那些"]
    other_tool: ["LC-MS級的定義是什麼啊"]
    new_question: ["Merck那瓶lot number多少", "B-1182是哪天開封的", "Fisher一瓶買多少錢", "上一個用的人是誰", "佳穎分機幾號", "感謝 廢液桶還剩多少容量", "這週HPLC的預約幫我排成表", "防爆櫃B鑰匙在誰那", "下次環安稽核是幾號"]
    action: ["登記我從B-1182領500", "再幫我請購兩瓶HPLC級的", "B-0977保管人改成我"]
    ambiguous: ["另一個溶劑也看一下", "那瓶剩多少"]

- domain: law firms - billing partner checking recorded time
  today: "2026-10-14"
  tools:
    - name: time_summary
      description: Recorded time on a matter over a period, by fee earner.
      parameters: {type: object, required: [matter, from, to], properties: {matter: {type: string, description: Matter number}, from: {type: string, format: date}, to: {type: string, format: date}, role: {enum: [partner, associate, paralegal]}, billable_only: {type: boolean}}}
    - name: search_policies
      description: Searches the firm's billing policies and codes.
      parameters: {type: object, required: [text], properties: {text: {type: string}}}
  rounds:
    - question: Billable time on 4410-007 for August, please.
      tool: time_summary
      arguments: {matter: "4410-007", from: "2026-08-01", to: "2026-08-31", billable_only: true}
      result: {client: Harlow Foods, total_hours: 61.5, total_value_gbp: 21825, by_person: [{name: R. Adeyemi, role: partner, hours: 12.0, rate: 600}, {name: T. Walsh, role: associate, hours: 37.5, rate: 342}, {name: M. Costa, role: paralegal, hours: 12.0, rate: 150}]}
      answer: August came to 61.5 billable hours, worth £21,825.
    - question: And September?
      tool: time_summary
      arguments: {matter: "4410-007", from: "2026-09-01", to: "2026-09-30", billable_only: true}
      result: {client: Harlow Foods, total_hours: 88.0, total_value_gbp: 30751.8, fee_basis: collared fee, by_person: [{name: R. Adeyemi, role: partner, hours: 17.5, rate: 600}, {name: T. Walsh, role: associate, hours: 50.4, rate: 342}, {name: M. Costa, role: paralegal, hours: 20.1, rate: 150}]}
      answer: September came to 88 billable hours, worth roughly £31k, on a collared fee.
  cases:
    presentation: ["Not roughly. To the pound, please.", "Recast that as a sentence suitable for the client.", "figures only", "Make your latest answer sound a little less blunt.", "Would you mind repeating that?"]
    answered: ["Who put in the most hours in September?", "What's the increase on August in percentage terms?", "Adeyemi's charge-out rate?", "Noted. What do the two months come to together?", "remind me which client this is", "Did Walsh go over 50 hours in Sept?", "Costa's role and August hours", "What does the blended rate work out at for September?"]
    small_talk: ["Much obliged.", "Goodness, that has crept up.", "That will be all for today."]
    refresh: ["Walsh has only just posted his missing September timesheets. Where does that leave us?", "Please re-run September.", "Have the corrections accounts were making come through on that total yet?", "I'd like to be sure that figure is still current before I sign."]
    changed:
      - ["July as well, please.", {from: "2026-07-01", to: "2026-07-31"}]
      - ["October to date?", {from: "2026-10-01", to: "2026-10-14"}]
      - ["Same period on 4410-012.", {matter: "4410-012"}]
      - ["Include the non-billable time too.", {billable_only: false}]
      - ["last week, associates only", {from: "2026-10-05", to: "2026-10-11", role: associate}]
      - ["Cut it off at the 15th rather than month end.", {to: "2026-09-15"}]
      - ["Q2 in a table, if you would.", {from: "2026-04-01", to: "2026-06-30"}]
      - ["Apologies, wrong file. 3982-001, and just partner time.", {matter: "3982-001", role: partner}]
    partial: ["July, but only time spent on disclosure.", "Run it for trainees.", "Same again with travel time stripped out."]
    other_tool: ["How does a collared fee work, exactly?"]
    new_question: ["How much of that has been paid?", "What is Walsh's internal cost rate?", "What were the disbursements for September?", "What was Costa actually working on?", "Thank you. What budget did we agree with them?", "Set out Harlow's aged debt in a table.", "How many hours of leave has Adeyemi left?", "When is the defence due?", "Is the boardroom free at four?"]
    action: ["Raise a draft bill for September.", "Write off five of Costa's hours.", "Forward both months to Adeyemi for sign-off."]
    ambiguous: ["Now their other matter.", "What was his rate again, the other chap?"]

- domain: construction - concrete deliveries on site
  today: "2026-08-05"
  tools:
    - name: list_concrete_orders
      description: 查詢工地的預拌混凝土叫料單。
      parameters: {type: object, required: [site, pour_date], properties: {site: {enum: [A7, QP2, LK1]}, pour_date: {type: string, description: YYYY/MM/DD}, strength: {enum: [140, 210, 280, 350], description: 強度 kgf/cm2}, supplier: {type: string, description: 預拌廠名稱}}}
      aliases: {site: {A7: [龜山], QP2: [青埔], LK1: [林口]}}
    - name: reschedule_order
      description: 更改叫料單的到場時間。
      parameters: {type: object, required: [order_no, time], properties: {order_no: {type: string}, time: {type: string}}}
  rounds:
    - question: 青埔明天叫了哪些料
      tool: list_concrete_orders
      arguments: {site: QP2, pour_date: "2026/08/06"}
      result: [{orderNo: C-5521, part: 5F樓板, strength: 280, volumeM3: 186, slumpCm: 18, supplier: 國產, firstTruck: "07:30", trucks: 21, confirmed: true}, {orderNo: C-5524, part: B棟轉換梁, mix: SCC, strength: 350, volumeM3: 42, supplier: 亞東, firstTruck: "13:00", trucks: 5, confirmed: false}]
      answer: 明天兩張單：5F 樓板 186 方，07:30 到；B 棟轉換梁 SCC 42 方，13:00 到，廠商尚未確認。
    - question: 轉換梁那張延到三點
      answer: 我會把 C-5524（B 棟轉換梁，42 方）的首車時間從 13:00 改成 15:00，確定要送出嗎？
  cases:
    presentation: ["你要改的內容講短一點 手機不好看", "剛那句確認的話翻成泰文", "蛤 再說一次", "修改前後用對照的方式寫"]
    answered: ["等等 那張是哪家出料的", "樓板那張幾台車", "明天總共幾方", "樓板坍度多少", "轉換梁強度是350沒錯吧", "樓板單號跟首車時間給我", "兩張哪張比較早到"]
    reply: ["對 送", "確定", "先不要 我問一下主任", "嘿啊 改完會自動通知廠商嗎", "OK就這樣 謝啦", "不要改好了"]
    refresh: ["亞東剛來電說有按確認 你先看系統跳了沒", "送之前先把明天的單重抓一遍", "阿坤剛好像也在動這兩張單 看一下內容還一樣嗎"]
    changed:
      - ["先看一下林口明天叫了什麼", {site: LK1}]
      - ["後天有哪些單", {pour_date: "2026/08/07"}]
      - ["龜山今天的料單", {site: A7, pour_date: "2026/08/05"}]
      - ["下週一有沒有280的單", {pour_date: "2026/08/10", strength: 280}]
      - ["查8/12 台泥出的", {pour_date: "2026/08/12", supplier: 台泥}]
      - ["昨天叫的料也列給我 簡單就好", {pour_date: "2026/08/04"}]
      - ["林口那邊 只看210的", {site: LK1, strength: 210}]
    partial: ["八德工地明天的單呢", "後天有沒有420的", "林口的單 國產的不用列"]
    other_tool: ["SCC是啥意思"]
    new_question: ["280一方現在算多少錢", "壓送車幾點到", "亞東調度電話幾號", "4F樓板試體壓出來強度多少", "5F鋼筋查驗過了沒", "明天出工人數列個表", "下午會不會有雷陣雨", "這個案子合約總共幾方"]
    action: ["樓板那張追加10方", "另外幫我叫一台吊車 禮拜五早上", "通知監造明天七點到場"]
    ambiguous: ["另一個工地的也看看", "上次那張呢"]

- domain: sports leagues - amateur football standings
  today: "2026-11-10"
  tools:
    - name: get_standings
      description: League table for a division and season.
      parameters: {type: object, required: [division, season], properties: {division: {enum: [premier, div1, div2, womens, veterans]}, season: {type: string, description: "e.g. 2026-27"}, venue: {enum: [home, away]}, top: {type: integer, description: Number of teams to return}}}
      aliases: {division: {div1: [division one], div2: [division two], womens: [ladies], veterans: [vets]}}
    - name: search_rulebook
      description: Searches the league handbook.
      parameters: {type: object, required: [query], properties: {query: {type: string}}}
  rounds:
    - question: how do they split teams level on points
      tool: search_rulebook
      arguments: {query: teams level on points}
      result: "Rule 12(b): teams level on points are ranked by goal difference, then goals scored, then the head-to-head mini-league."
      answer: Goal difference first, then goals scored, then a head-to-head mini-league.
    - question: ok top 4 in div 1 this season
      tool: get_standings
      arguments: {division: div1, season: "2026-27", top: 4}
      result: [{pos: 1, team: Red Lion FC, P: 9, W: 7, D: 1, L: 1, GF: 26, GA: 9, Pts: 22}, {pos: 2, team: Ashby Rovers, P: 9, W: 6, D: 2, L: 1, GF: 21, GA: 8, Pts: 20}, {pos: 3, team: Dockside Athletic, P: 8, W: 6, D: 2, L: 0, GF: 18, GA: 10, Pts: 20}, {pos: 4, team: St Marks, P: 9, W: 6, D: 1, L: 2, GF: 29, GA: 15, Pts: 16, note: "3 points deducted under Rule 18"}]
      answer: Red Lion lead on 22 points, then Ashby Rovers and Dockside on 20, and St Marks on 16 after a Rule 18 deduction.
  cases:
    presentation: ["lay it out like a proper league table", "make it tweet sized", "do it again but like a sky sports commentator", "flip it, 4th up to 1st", "stick some emojis in for the team whatsapp"]
    answered: ["any of them unbeaten", "who's scored most out of those", "whats ashbys goal difference", "dockside have a game in hand right?", "how many points did st marks get docked", "nice. red lion wins and losses?", "which of the four has let in fewest", "what came after goal difference in the tiebreak"]
    small_talk: ["get innnn", "ta, see you sunday", "lol st marks will be fuming"]
    refresh: ["our sec has just put sunday's score in, has it moved", "refresh the table", "that can't be up to date surely, check it", "have they finished entering the results now"]
    changed:
      - ["div 2?", {division: div2}]
      - ["how did it finish last season", {season: "2025-26"}]
      - ["make it top 8", {top: 8}]
      - ["away games only", {venue: away}]
      - ["whole table not just the top", {top: null}]
      - ["ladies top 3 from 2024-25", {division: womens, season: "2024-25", top: 3}]
      - ["sorry meant the vets, keep it short", {division: veterans}]
      - ["prem on home form", {division: premier, venue: home}]
    partial: ["same for the under 16s", "div 2 over the last five games only", "what did it look like at the end of september"]
    other_tool: ["whats rule 18", "what do they mean by mini-league"]
    new_question: ["who's red lion's top scorer", "how many yellows have ashby had", "how many of those goals were pens", "what was the score when ashby played dockside", "cheers, who've we got next week", "list the cup fixtures in date order", "who manages st marks", "how many clean sheets for dockside", "is the pitch at mill lane waterlogged"]
    action: ["put our result in, ashby 3 kings head 1", "lodge an appeal against that deduction for us", "sign me up for the weekly table email"]
    ambiguous: ["and the other division", "how many have that lot won"]

- domain: energy grids - dispatch centre peak load
  today: "2026-07-15"
  tools:
    - name: get_peak_load
      description: Peak load in MW for a region over a period.
      parameters: {type: object, required: [region, start_date, end_date], properties: {region: {enum: [north, central, south, east]}, start_date: {type: string, format: date}, end_date: {type: string, format: date}, net_of_solar: {type: boolean, description: 是否扣除太陽光電}}}
      aliases: {region: {north: [北部, 北區], central: [中部, 中區], south: [南部, 南區], east: [東部, 東區]}}
  rounds:
    - question: 北部上週尖峰負載多少
      tool: get_peak_load
      arguments: {region: north, start_date: "2026-07-06", end_date: "2026-07-12"}
      result: 15236.4
      answer: 北部上週（7/6–7/12）尖峰負載約 15,236 MW。
    - question: 南部呢
      tool: get_peak_load
      arguments: {region: south, start_date: "2026-07-06", end_date: "2026-07-12"}
      result: 12871.9
      answer: 南部上週尖峰負載約 12,872 MW。
  cases:
    presentation: ["請改用萬瓩表示", "換GW 取一位小數", "原始數值是多少 別進位", "重新寫成可以放晨報的句子", "數字就好 其他字拿掉", "In English please, 要回顧問的信"]
    answered: ["南北差多少", "兩區哪邊比較高", "南部是北部的幾成", "好 所以南部沒破13000對吧", "北部剛剛查到的是多少", "兩個數字直接相加給我", "北部離16000還差幾MW"]
    small_talk: ["這天氣冷氣真的開很兇", "謝謝 交班去", "嗯嗯 跟我想的差不多"]
    refresh: ["SCADA缺的資料剛補完 南部這筆要重拉", "同條件再跑一次看看", "量測組說數值有修正 現在還是12872嗎", "這數字怪怪的 回系統核對一下"]
    changed:
      - ["中部也來一下", {region: central}]
      - ["再往前一週", {start_date: "2026-06-29", end_date: "2026-07-05"}]
      - ["扣掉光電之後是多少", {net_of_solar: true}]
      - ["六月整個月的", {start_date: "2026-06-01", end_date: "2026-06-30"}]
      - ["回到北部 看昨天", {region: north, start_date: "2026-07-14", end_date: "2026-07-14"}]
      - ["去年同樣這幾個日期呢", {start_date: "2025-07-06", end_date: "2025-07-12"}]
      - ["東區7/1到7/10 單位用萬瓩", {region: east, start_date: "2026-07-01", end_date: "2026-07-10"}]
      - ["結束日改到7/14", {end_date: "2026-07-14"}]
      - ["這週一到今天", {start_date: "2026-07-13", end_date: "2026-07-15"}]
    partial: ["澎湖的呢", "中部 只算工業用戶", "南部不含南科的話是多少"]
    other_tool: ["這裡的尖峰負載是怎麼定義的"]
    new_question: ["尖峰出現在幾點", "那平均負載呢", "當時備轉容量率多少", "南部上週總共用了幾度電", "謝謝 那天氣溫幾度", "歲修中的機組幫我整理成表", "南電北送的量有多少", "今晚誰值班", "興達二號機併聯了嗎"]
    action: ["這兩筆寄給課長", "南部超過13500就發警示給我", "幫我填進週報系統"]
    ambiguous: ["還有一區呢", "跟那時候比呢"]
