- domain: SMT factory yield
  today: "2026-08-13"
  tools:
    - name: get_line_yield
      description: First-pass yield and top defects of a production line on a day.
      parameters: {type: object, required: [line, date], properties: {line: {enum: [SMT1, SMT2, SMT3, DIP1]}, date: {type: string, format: date}, shift: {enum: [day, night]}, model: {type: string, description: Product model code}}}
      aliases: {line: {SMT1: [一線], SMT2: [二線], SMT3: [三線], DIP1: [插件線]}, shift: {day: [日班, 早班], night: [夜班, 晚班]}}
  rounds:
    - question: 一線昨天夜班良率
      tool: get_line_yield
      arguments: {line: SMT1, date: "2026-08-12", shift: night}
      result: {input_qty: 4200, pass_qty: 4141, fpy: 0.98595, goal: 0.98, leader: 黃國華, defects: [{type: 空焊, qty: 34}, {type: 偏移, qty: 25}]}
      answer: SMT1 昨天夜班直通率 98.6%。
    - question: 二線
      tool: get_line_yield
      arguments: {line: SMT2, date: "2026-08-12", shift: night}
      result: {input_qty: 3800, pass_qty: 3667, fpy: 0.965, goal: 0.98, leader: 阮氏梅, defects: [{type: 立碑, qty: 88}, {type: 空焊, qty: 30}, {type: 錫橋, qty: 15}]}
      answer: SMT2 昨天夜班直通率 96.5%，低於目標。
  cases:
    presentation: ["翻越南文 給線上看", "兩條線的良率寫成晨會講稿", "百分比取整數", "重新排版 字太擠", "講重點"]
    answered: ["二線投了幾片", "兩線差幾個百分點", "二線 top defect 是啥", "一線領班誰", "空焊兩邊合計", "goal 設多少", "嗯 二線總共 NG 幾片", "一線有錫橋嗎"]
    small_talk: ["慘", "OK 我下去線上看", "3Q 早會有東西講了"]
    refresh: ["QC 剛改判了幾片 二線數字再抓", "MES 早上當掉 現在補傳完了 再來一次", "二線這數字怪怪的 回系統重對", "複判結果進去了 良率有變嗎"]
    changed: [["三線", {line: SMT3}], ["日班的咧", {shift: day}], ["前天", {date: "2026-08-11"}], ["整天 不分班", {shift: null}], ["一線今天早班", {line: SMT1, date: "2026-08-13", shift: day}], ["只看機種 PX-310", {model: "PX-310"}], ["上週五插件線", {line: DIP1, date: "2026-08-07"}], ["8/3 的 也用百分比", {date: "2026-08-03"}]]
    partial: ["四線呢", "三線 凌晨兩點到四點那段", "扣掉試產板重算"]
    other_tool: ["立碑是指哪種不良"]
    new_question: ["立碑集中在哪個料件位置", "二線停機幾分鐘", "重工後最終良率多少", "那班出勤幾人", "錫膏用哪個批號", "報廢金額多少", "好 順便把爐溫紀錄列出來", "阮氏梅年資多久", "明天排什麼工單"]
    action: ["開異常單給製程", "二線那批先 hold", "通知設備課去校正貼片機"]
    ambiguous: ["那個機種的呢", "之前出事那天的"]

- domain: paid social campaigns
  today: "2026-11-18"
  tools:
    - name: ad_performance
      description: Campaign performance on an ad platform.
      parameters: {type: object, required: [platform, period], properties: {platform: {enum: [meta, google, line, tiktok]}, period: {enum: [today, yesterday, last_7_days, last_30_days]}, device: {enum: [mobile, desktop]}, active_only: {type: boolean}}}
      aliases: {platform: {meta: [FB, 臉書], google: [谷歌], line: [LINE, LAP], tiktok: [抖音]}, device: {mobile: [手機], desktop: [桌機, 電腦]}}
    - name: pause_campaign
      description: Pauses a campaign.
      parameters: {type: object, required: [name], properties: {name: {type: string}}}
  rounds:
    - question: FB 近七天成效
      tool: ad_performance
      arguments: {platform: meta, period: last_7_days, active_only: true}
      result: [{campaign: 雙11返場, spend: 86000, clicks: 12400, conversions: 410, roas: 4.8}, {campaign: 會員再行銷, spend: 24000, clicks: 3900, conversions: 188, roas: 6.3}, {campaign: 新客 Lookalike, spend: 51000, clicks: 5100, conversions: 37, roas: 0.7}]
      answer: 會員再行銷 ROAS 6.3 最佳，雙11返場 4.8，新客 Lookalike 只有 0.7。需要我把新客 Lookalike 暫停嗎？
  cases:
    reply: ["停掉停掉", "不要 再讓它跑兩天", "好啊 停了之後預算會退回來嗎", "我問過主管再說", "OK 就這麼辦 thx", "免"]
    presentation: ["ROAS 用百分比寫", "換成客戶看得懂的說法", "三個 bullet 搞定", "加點 emoji 我丟群組"]
    answered: ["新客那檔 CPA 幾塊", "誰的點擊最多", "返場帶了幾筆轉換", "再行銷花費跟 click 各多少", "等等 新客佔整體花費幾趴", "CPC 最便宜的是哪檔"]
    refresh: ["歸因會延遲 現在再拉一次看看", "pixel 剛修好 轉換有補回來嗎", "後台數字跟你的對不上 重抓", "update 一下數據"]
    changed: [["Google 那邊呢", {platform: google}], ["拉長到 30 天", {period: last_30_days}], ["只看手機", {device: mobile}], ["已經關掉的活動也要", {active_only: false}], ["LINE 昨天的", {platform: line, period: yesterday}], ["今天跑得怎樣 簡單講", {period: today}], ["不看臉書了 看 TikTok", {platform: tiktok}]]
    partial: ["Dcard 的成效呢", "Google 25 到 34 歲女性", "改看近 90 天"]
    other_tool: ["Lookalike 是啥概念"]
    new_question: ["曝光數多少", "返場 CTR 呢", "哪張素材表現最好", "新客那檔日預算設多少", "轉換裡面首購的有幾筆", "KOL 合作名單也幫我 bullet", "粉專現在幾個追蹤"]
    action: ["再行銷預算加兩萬", "複製返場那檔 改名雙12", "報表 share 給代理商"]
    ambiguous: ["另一檔的花費呢", "換個平台"]

- domain: purchase order tracking
  today: "2026-03-19"
  tools: []
  rounds:
    - question: PO 4500078123 進度
      tool: erp.getPurchaseOrder
      arguments: {poNumber: "4500078123", plant: "TW01"}
      result: {vendor: 宏岳精密, buyer: Sandy, status: 部分交貨, terms: 月結 60 天, incoterm: DAP, items: [{line: 10, desc: 鋁擠型外殼, ordered: 2000, received: 2000, unitPrice: 86, eta: null}, {line: 20, desc: 散熱片, ordered: 5000, received: 1800, unitPrice: 12.5, eta: "2026-03-27"}]}
      answer: 這張是部分交貨：外殼已收齊，散熱片還沒交完。
  cases:
    presentation: ["改英文 我要回美國 PM", "口氣婉轉一點再寫一版", "分項次列", "十個字以內", "蛤？再講一遍"]
    answered: ["散熱片欠多少", "剩下的哪天到", "廠商哪家", "付款條件？", "整張金額多少", "採購是誰負責", "知道了，外殼一個多少錢", "月底前排得到嗎 看 ETA"]
    small_talk: ["好 我再盯他們", "感恩", "這家真的很會拖"]
    refresh: ["倉庫說貨剛點收 入帳了沒", "Sandy 改過交期了 再看一次", "下午了 狀態有動嗎", "同一張 re-check"]
    changed: [["4500078140", {poNumber: "4500078140"}], ["那 4500077986 交了沒", {poNumber: "4500077986"}], ["廠別改 TW02", {plant: "TW02"}], ["末三碼是 132 才對", {poNumber: "4500078132"}], ["VN01 的 4500081005", {plant: "VN01", poNumber: "4500081005"}], ["接著查 4500078201 一樣簡短就好", {poNumber: "4500078201"}], ["不是這張，我要 4500069554", {poNumber: "4500069554"}]]
    partial: ["4500078140 改版前的那個版本", "TW02 廠 只要被驗退過的項次"]
    other_tool: ["DAP 條件下運費照規定誰出"]
    new_question: ["外殼是哪天收的", "散熱片上次買多少錢", "宏岳還有幾張單沒結", "發票來了沒", "收到的 1800 個驗過幾個", "為什麼延遲", "謝啦 宏岳窗口電話給我", "請購單內容也分項列一下", "散熱片有 second source 嗎"]
    action: ["發催貨信給廠商", "未交的數量取消", "項次 20 交期改 4/2"]
    ambiguous: ["他們另外那張單呢", "那個廠的"]

- domain: retail store footfall
  today: "2026-09-16"
  tools:
    - name: count_visitors
      description: Number of people who entered a store in a period.
      parameters: {type: object, required: [store, from, to], properties: {store: {enum: [xinyi, banqiao, taichung, zuoying]}, from: {type: string, format: date}, to: {type: string, format: date}, entrance: {enum: [main, parking, metro]}, exclude_staff: {type: boolean}}}
      aliases: {store: {xinyi: [信義], banqiao: [板橋], taichung: [台中], zuoying: [左營]}, entrance: {main: [正門], parking: [停車場], metro: [捷運]}}
  rounds:
    - question: 信義店上週來客數
      tool: count_visitors
      arguments: {store: xinyi, from: "2026-09-07", to: "2026-09-13"}
      result: 21763
      answer: 信義店上週（9/7–9/13）約 2.2 萬人次。
  cases:
    presentation: ["不要約 要實際數", "加千分位寫完整", "用日文講 給日本部長看", "現在把它改成週報的句子", "日期拿掉 留人次"]
    answered: ["平均一天幾人", "有破兩萬喔？", "目標兩萬五的話達成率多少", "假設三成會買 是幾個人", "這是幾號到幾號的", "照這速度四週會有多少"]
    small_talk: ["不錯嘛", "水喔 店長會很開心", "沒事了 掰"]
    refresh: ["計數器漏傳的資料補上了 再算", "廠商說剛校正完 數字還一樣？", "保險起見多查一遍", "別用剛剛的 重新跟系統要"]
    changed: [["板橋店", {store: banqiao}], ["再前一週", {from: "2026-08-31", to: "2026-09-06"}], ["八月整月", {from: "2026-08-01", to: "2026-08-31"}], ["從捷運口進來的有多少", {entrance: metro}], ["員工進出扣掉", {exclude_staff: true}], ["左營昨天", {store: zuoying, from: "2026-09-15", to: "2026-09-15"}], ["只算六日", {from: "2026-09-12"}], ["這禮拜到今天為止", {from: "2026-09-14", to: "2026-09-16"}], ["台中正門 給精確數字", {store: taichung, entrance: main}]]
    partial: ["新竹店的", "板橋晚上六點以後", "只算會員"]
    other_tool: ["人次的計算定義是什麼 重複進出算嗎"]
    new_question: ["提袋率多少", "男女比", "客單價呢", "平均停留多久", "實際結帳的有幾人", "讚 那營業額多少", "各櫃排名做成長條圖", "上週有辦什麼活動", "信義店幾坪"]
    action: ["填進週報 sheet", "週六多排兩個 PT", "傳 LINE 給區經理"]
    ambiguous: ["新開那家呢", "那幾天的呢"]

- domain: expense reimbursement
  today: "2026-01-21"
  tools:
    - name: list_claims
      description: 查询员工某月的报销单。
      parameters: {type: object, required: [employee, month], properties: {employee: {type: string, description: 员工姓名}, month: {type: string, description: YYYY-MM}, category: {enum: [travel, meal, office, training]}, state: {enum: [approving, rejected, paid]}}}
      aliases: {category: {travel: [差旅], meal: [招待, 餐费], office: [办公用品], training: [培训]}, state: {approving: [审批中], rejected: [驳回], paid: [已打款]}}
    - name: withdraw_claim
      description: 撤回一张报销单。
      parameters: {type: object, required: [claim_no], properties: {claim_no: {type: string}}}
  rounds:
    - question: 查下周磊这个月的报销
      tool: list_claims
      arguments: {employee: 周磊, month: "2026-01"}
      result: [{claim_no: "BX0112", title: 西安出差, amount: 3862.5, state: paid, submitted: "2026-01-06"}, {claim_no: "BX0147", title: 客户晚宴, amount: 2180, state: approving, approver: 孙总, submitted: "2026-01-14"}, {claim_no: "BX0153", title: 打印纸, amount: 240, state: rejected, reason: 缺少专票, submitted: "2026-01-16"}]
      answer: 有三张：西安出差已打款，客户晚宴审批中，打印纸被驳回。
    - question: 晚宴那张撤回吧
      answer: 将撤回 BX0147（客户晚宴，2,180 元），撤回后要重新走审批。确认吗？
  cases:
    reply: ["确认", "算了算了 别撤", "嗯撤吧，撤完多久能重新提", "对 就是这张", "等会儿 我先问问他", "没问题 辛苦"]
    presentation: ["三张单的情况画个表", "你这段话换成英文", "说得再直白些", "前面那三张按提交先后重新列"]
    answered: ["打印纸为啥被打回来", "晚宴现在压在谁那儿", "西安那趟报了多少", "三张一共多少钱", "出差那张哪天提的", "金额最小的单号是啥", "还没到手的有多少钱"]
    refresh: ["慢着 孙总好像刚批了 再查下状态", "他刚又提了一张 列表更新下", "先看看这会儿状态变没变"]
    changed: [["查一下李婷的", {employee: 李婷}], ["去年十一月的差旅", {month: "2025-11", category: travel}], ["赵鹏被驳回的有哪些", {employee: 赵鹏, state: rejected}], ["名字搞错了 是周蕾", {employee: 周蕾}], ["12 月已打款的 列个表", {month: "2025-12", state: paid}], ["王芳的培训费", {employee: 王芳, category: training}]]
    partial: ["李婷的 超过五千的", "上个月的话费报销", "十二月 除了差旅以外的"]
    other_tool: ["专票跟普票有啥区别"]
    new_question: ["晚宴请的哪家客户", "西安那笔哪天到账的", "出差里面住宿花了多少", "他今年额度还剩多少", "打到哪张卡了", "把发票明细也画个表", "孙总这周在公司不"]
    action: ["打印纸那张重新提交", "给周磊发消息让他补票", "新建一张打车费 86 块"]
    ambiguous: ["他同事那张呢", "那个月的也看下"]

- domain: SQL over a world geography database
  today: "2026-02-05"
  tools: []
  rounds:
    - question: 亚洲有多少个国家
      tool: execute_query
      arguments: {query: "select count(*) from country where continent = '亚洲'"}
      result: [[48]]
      answer: 48 个。
    - question: 人口最多的三个是
      tool: execute_query
      arguments: {query: "select name from country where continent = '亚洲' order by population desc limit 3"}
      result: [[印度], [中国], [印度尼西亚]]
      answer: 印度、中国、印度尼西亚。
  cases:
    new_question: ["各有多少人", "按面积重新排一下", "第四名呢", "首都分别是哪", "最少的三个", "扩大到前十", "非洲的呢", "只看内陆国", "这仨谁的GDP高", "人口密度也算一下", "官方语言是什么", "不算印度再取三个", "日本怎么没在里面", "过亿的一共几个", "三国人口加起来占全洲多少", "只给我看货币那一列", "48个全列出来", "印尼好像岛特别多", "人均寿命从低到高", "哪些是君主制", "独立最晚的是哪个", "越南排第几", "第一比第二多多少人", "各大洲分别有几个国家", "跟中国接壤的", "我想找个人少又靠海的", "嗯，它们最大的城市呢", "面积小于一万平方公里的有没有", "国家代码补上", "高于平均人口的有哪些", "东南亚的单拎出来", "说阿拉伯语的数一数", "海岸线最长的", "增长率是负的那些", "换成按人均收入取前三"]
    presentation: ["三个国名写成英文", "前面标上序号"]
    answered: ["排第二的是谁来着", "除了这三个亚洲还剩几国"]
    small_talk: ["长知识了", "跟我猜的差不多"]
    refresh: ["人口表刚更新过，这条语句重跑下"]
    ambiguous: ["那个洲呢"]
