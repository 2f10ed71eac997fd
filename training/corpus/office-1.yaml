- domain: regional sales report
  today: "2026-04-15"
  tools:
    - name: get_sales_summary
      description: Sales revenue by product line for a region and a period.
      parameters: {type: object, required: [region, start_date, end_date], properties: {region: {enum: [north, central, south, east]}, start_date: {type: string, format: date}, end_date: {type: string, format: date}, channel: {enum: [direct, distributor, online]}, include_tax: {type: boolean}}}
      aliases: {region: {north: [北區, 北部], central: [中區, 中部], south: [南區, 南部], east: [東區, 花東]}, channel: {direct: [直銷], distributor: [經銷, 經銷商], online: [線上, 電商]}}
  rounds:
    - question: 北區三月業績
      tool: get_sales_summary
      arguments: {region: north, start_date: "2026-03-01", end_date: "2026-03-31"}
      result: {currency: TWD, total_revenue: 18437250, target: 20000000, lines: [{product_line: 印表機, revenue: 9120400, units: 760}, {product_line: 耗材, revenue: 6204850, units: 5310}, {product_line: MPS, revenue: 3112000, units: 42}]}
      answer: 北區三月營收約 1,844 萬元，以印表機的 912 萬最高。
  cases:
    presentation: ["給我到個位數", "單位改千元", "寫成一句話 我要貼給協理", "English version for HQ please", "不用重撈，剛才的數字排成 table 即可"]
    answered: ["有達標嗎", "離 target 差多少", "耗材佔幾成", "印表機賣幾台", "哪條線營收墊底", "了解，那 MPS 貢獻多少", "印表機平均一台賣多少錢", "幣別是台幣吧"]
    small_talk: ["收到，感謝", "唉 這下週會難過了", "先這樣 我去開會"]
    refresh: ["會計剛補入兩張三月的單，數字應該動了", "重跑一次", "關帳調整做完了 再看看總額有沒有變", "請以系統最新資料為準再撈一遍"]
    changed: [["南區呢", {region: south}], ["二月", {start_date: "2026-02-01", end_date: "2026-02-28"}], ["中部 Q1", {region: central, start_date: "2026-01-01"}], ["只算經銷商的", {channel: distributor}], ["去年同期是多少", {start_date: "2025-03-01", end_date: "2025-03-31"}], ["改查含稅金額", {include_tax: true}], ["本月至今，做成表格", {start_date: "2026-04-01", end_date: "2026-04-15"}], ["講錯 不是北區 是花東的電商", {region: east, channel: online}]]
    partial: ["南區 只看政府標案", "排除前三大客戶再算", "離島的業績呢"]
    other_tool: ["MPS 是什麼的縮寫"]
    new_question: ["耗材毛利率多少", "印表機退了幾台", "哪個業務賣最多", "耗材單獨的 target 是多少", "謝謝，另外應收帳款收回多少了", "把客戶名單也排成 table", "印表機哪個型號最好賣", "競爭對手市佔多少", "下週 sales meeting 幾點"]
    action: ["寄給 Vincent 副本給我", "把北區四月目標調成 2200 萬", "幫我設每月一號自動發這份"]
    ambiguous: ["那一區呢", "跟上回講的那個比"]

- domain: internal IT helpdesk queue
  today: "2026-05-12"
  tools:
    - name: search_tickets
      description: Searches helpdesk tickets.
      parameters: {type: object, properties: {status: {enum: [open, pending, resolved]}, priority: {enum: [P1, P2, P3]}, assignee: {type: string, description: Name of the engineer}, keyword: {type: string}, limit: {type: integer}}}
      aliases: {status: {open: [未結, 處理中], pending: [等待回覆, 擱置], resolved: [已解決, 結案]}}
    - name: escalate_ticket
      description: Escalates a ticket to second-line support.
      parameters: {type: object, required: [ticket_id], properties: {ticket_id: {type: string}}}
  rounds:
    - question: 還 open 的 P1 有哪些
      tool: search_tickets
      arguments: {status: open, priority: P1}
      result: [{id: "INC-20841", subject: VPN 無法連線, assignee: Leo, requester: 財務部 林怡君, ageHours: 9, slaBreached: true}, {id: "INC-20857", subject: ERP 登入逾時, assignee: 佳穎, requester: 採購部 王志明, ageHours: 3, slaBreached: false}, {id: "INC-20860", subject: MFA 簡訊收不到, assignee: Leo, requester: 業務部 陳冠廷, ageHours: 1, slaBreached: false}]
      answer: 共 3 張：VPN 無法連線、ERP 登入逾時、MFA 簡訊收不到。INC-20841 已超過 SLA，要幫您升級到二線嗎？
  cases:
    reply: ["升吧", "先不用 我自己去問", "好，麻煩了，謝謝", "要，升完跟我說誰接", "暫緩"]
    presentation: ["一張一行", "三張的標題翻英文", "太長 濃縮", "改成可以貼 Teams 的格式"]
    answered: ["ERP 那張誰在處理", "VPN 的開多久了", "這三張 Leo 佔幾張", "MFA 是誰報修的", "最新進來的是哪張", "ERP 單號跟提報部門", "另外兩張還沒爆 SLA 吧"]
    refresh: ["Leo 說他剛關了一張 你再看一下", "現在還是三張嗎", "refresh queue", "過半小時了 有沒有新的進來"]
    changed: [["P2 呢", {priority: P2}], ["已結案的", {status: resolved}], ["不分等級全列", {priority: null}], ["佳穎名下的 P3", {assignee: 佳穎, priority: P3}], ["關鍵字加 Outlook 搜搜看", {keyword: Outlook}], ["pending 的給我五筆就好", {status: pending, limit: 5}], ["狀態不限", {status: null}]]
    partial: ["P2 且是新竹辦公室報的", "上禮拜結案的", "P3 但不要密碼重設那類"]
    other_tool: ["我們 SLA 是怎麼定義的"]
    new_question: ["VPN 那張 root cause 是什麼", "ERP 影響幾個 user", "林怡君分機幾號", "INC-20857 最後一則留言寫什麼", "Leo 今天有進公司嗎", "MFA 那張預計何時修好", "這週 on-call 班表條列一下"]
    action: ["MFA 那張轉給佳穎", "INC-20857 降成 P2", "幫我開新單 三樓投影機壞了"]
    ambiguous: ["Leo 那張是誰報的", "另一張咧"]

- domain: HR leave balances
  today: "2026-10-20"
  tools: []
  rounds:
    - question: 請協助查詢員工 E10482 今年度的特休
      tool: hr_leave_balance
      arguments: {employee_id: "E10482", year: 2026, leave_type: annual}
      result: {emp_name: 許雅婷, dept: 品保部, entitled_hrs: 120, carried_over_hrs: 16, used_hrs: 84, pending_hrs: 8, remaining_hrs: 44, hours_per_day: 8, expires_on: "2026-12-31"}
      answer: 許雅婷今年度特休尚餘 44 小時。
  cases:
    presentation: ["請以天數表示", "麻煩改寫為正式通知的語氣", "抱歉沒看清楚，請再說一次", "請提供中英對照", "僅需數字，無須其他說明"]
    answered: ["請問她已經休掉多少", "使用期限到哪一天？", "有簽核中的時數嗎", "她隸屬哪個單位", "遞延過來的有幾小時", "好的。若再請三天是否足夠？", "今年給假加上遞延合計多少", "已用與待核時數請一併告知"]
    small_talk: ["感謝您的協助。", "好的，知悉", "辛苦了，祝順心"]
    refresh: ["主管方才已核准假單，請再確認餘額", "她剛銷了一天假，時數回來了嗎", "煩請重新查詢", "系統中午有同步過，這個數字恐怕已經舊了"]
    changed: [["E10517 的呢", {employee_id: "E10517"}], ["請改查去年度", {year: 2025}], ["病假還有多少", {leave_type: sick}], ["工號誤植，應為 E10428", {employee_id: "E10428"}], ["E09931，2024 年", {employee_id: "E09931", year: 2024}], ["明年度的額度也請查一下", {year: 2027}], ["下一位 E11206，請用天數呈現", {employee_id: "E11206"}]]
    partial: ["E10517 的，只計七月到九月", "去年度，但扣除颱風假期間申請的"]
    other_tool: ["特休遞延的規定為何", "這個到期後依辦法會怎麼處理"]
    new_question: ["她是哪幾天休的", "她的到職日是？", "簽核中那筆卡在哪位主管", "品保部平均剩餘幾小時", "未休折現的話她可以領多少", "謝謝。她的職務代理人是誰", "請將她的出勤紀錄整理成表格", "今年健檢何時開始", "她本月加班幾小時"]
    action: ["請發信提醒她年底前休完", "代她申請 11/6 特休一天", "請將待核的那筆退回"]
    ambiguous: ["另一位同仁的呢", "那種假也查一下"]

- domain: spare-parts warehouse stock
  today: "2026-06-09"
  tools:
    - name: query_stock
      description: 查询某个物料在某仓库的分批库存。
      parameters: {type: object, required: [sku, warehouse], properties: {sku: {type: string}, warehouse: {enum: [KS, DG, CD, TJ]}, include_frozen: {type: boolean, description: 是否包含冻结库存}, min_qty: {type: integer, description: 批次数量下限}}}
      aliases: {warehouse: {KS: [昆山], DG: [东莞], CD: [成都], TJ: [天津]}}
  rounds:
    - question: BR-6204 昆山仓还有多少
      tool: query_stock
      arguments: {sku: "BR-6204", warehouse: KS}
      result: {品名: 深沟球轴承, 安全库存: 500, 批次: [{批号: "L2603", 库位: "A-03-2", 数量: 120, 入库日: "2026-03-04"}, {批号: "L2605", 库位: "B-11-1", 数量: 300, 入库日: "2026-05-19"}]}
      answer: 昆山仓有 420 个，分两个批次。
    - question: 东莞呢
      tool: query_stock
      arguments: {sku: "BR-6204", warehouse: DG}
      result: {品名: 深沟球轴承, 安全库存: 400, 批次: [{批号: "L2604", 库位: "C-02-4", 数量: 860, 入库日: "2026-04-22"}, {批号: "L2606", 库位: "C-07-1", 数量: 95, 入库日: "2026-06-02"}]}
      answer: 东莞仓有 955 个，也是两个批次。
  cases:
    presentation: ["两个仓的数并排放一张表里", "说人话 短点", "弄成能发钉钉群的一段", "刚才那句重新讲下 没听明白", "数量用中文大写"]
    answered: ["俩仓加一块多少", "东莞比昆山多几个", "昆山低于安全库存了吧", "L2604 放哪个库位", "这四批里最早入库的是哪批", "这料叫啥名", "行，东莞最新那批几号进的", "昆山补到安全线还差几个"]
    small_talk: ["妥了", "好嘞 谢了兄弟", "还行 比我想的多"]
    refresh: ["东莞刚出了一车货 现在剩多少", "盘点过账了 再刷下", "这数准不准啊 再去系统里核一遍", "仓管说刚上完架，看看加上没"]
    changed: [["成都仓", {warehouse: CD}], ["BR-6205 呢", {sku: "BR-6205"}], ["冻结的也算上", {include_frozen: true}], ["天津的 SL-1180", {warehouse: TJ, sku: "SL-1180"}], ["回到昆山 查 BR-6308", {warehouse: KS, sku: "BR-6308"}], ["成都 只要 200 个以上的批次", {warehouse: CD, min_qty: 200}], ["料号敲错了 是 BR-6240", {sku: "BR-6240"}], ["天津也来一份 按批次列表", {warehouse: TJ}]]
    partial: ["武汉仓有没有", "成都仓 只要进口的", "看下上个月底那个时点的库存"]
    other_tool: ["安全库存是按什么规则定的"]
    new_question: ["在途的有多少", "L2604 是哪家供应商的", "这里头被订单预占了几个", "东莞一个月消耗多少", "好的 那 L2603 质检报告有吗", "把最近的出库流水列成表", "昆山仓几点下班", "有没有替代料"]
    action: ["从东莞调 200 个去昆山", "L2603 先冻结", "给昆山提个补货申请"]
    ambiguous: ["那批放哪了", "换那个料看看"]

- domain: accounts receivable ageing
  today: "2026-02-18"
  tools:
    - name: ar_overdue
      description: Lists customers with overdue invoices for a legal entity.
      parameters: {type: object, required: [entity], properties: {entity: {enum: [US, UK, SG, AU]}, min_days_overdue: {type: integer}, min_amount: {type: number}, as_of: {type: string, format: date}, include_disputed: {type: boolean}}}
      aliases: {entity: {US: [States], UK: [Britain, London], SG: [Singapore], AU: [Australia, Sydney]}}
  rounds:
    - question: who's 60+ days late in the UK entity
      tool: ar_overdue
      arguments: {entity: UK, min_days_overdue: 60}
      result: [{Customer: Harlow Foods, BalanceGBP: 48210.55, DaysOverdue: 94, Collector: Priya, DunningLevel: 3}, {Customer: Nettle & Co, BalanceGBP: 12980, DaysOverdue: 131, Collector: Tom, DunningLevel: 4}, {Customer: Brightway Retail, BalanceGBP: 7315.2, DaysOverdue: 63, Collector: Priya, DunningLevel: 2}]
      answer: Three customers, about £68.5k in all. Harlow Foods is the largest at roughly £48k.
  cases:
    presentation: ["to the penny please", "make it CFO-friendly", "same thing as a markdown table, oldest debt on top", "now without the pound signs", "one-liner for my slide"]
    answered: ["who are the other two", "which has been outstanding longest", "who's chasing Nettle", "how much of that sits with Priya", "ok and Brightway's balance and days late?", "is Harlow past 90", "what share of the total is Harlow", "what dunning stage is Nettle at"]
    small_talk: ["ugh, Harlow again", "cheers, that's me done", "lovely stuff"]
    refresh: ["treasury just posted this morning's receipts, still the same three?", "Harlow swear they paid ten minutes ago. has it dropped off", "rerun the ageing", "I've applied a credit note since, take another look"]
    changed: [["Singapore?", {entity: SG}], ["drop the threshold to 30 days", {min_days_overdue: 30}], ["as at 31 Jan", {as_of: "2026-01-31"}], ["pull in the disputed ones too", {include_disputed: true}], ["US, 90+, nothing under 5k", {entity: US, min_days_overdue: 90, min_amount: 5000}], ["forget the day cutoff", {min_days_overdue: null}], ["sorry I meant Australia not UK", {entity: AU}], ["how did it look at the end of last year? bullets", {as_of: "2025-12-31"}]]
    partial: ["same for the German entity", "US but leave out intercompany", "30+ days, public sector accounts only"]
    other_tool: ["what does dunning level 4 actually mean"]
    new_question: ["what's Harlow's credit limit", "invoice numbers for Nettle?", "when did Brightway last pay us", "how much does Harlow owe that isn't due yet", "thanks. what's our DSO", "put the payables in a table too", "who's our contact at Nettle", "how much have we provisioned against these", "when does Feb close"]
    action: ["put Nettle on credit hold", "send all three a statement", "reassign Brightway to Tom"]
    ambiguous: ["and Priya's one, how late is it", "try the other entity"]

- domain: SQL over a film database
  today: "2026-07-08"
  tools: []
  rounds:
    - question: 库里2010年以后上映的电影有哪些
      tool: run_sql
      arguments: {sql: "SELECT 片名, 导演 FROM 电影 WHERE 上映年份 > 2010"}
      result: {row_count: 214}
      answer: 查到 214 部电影。
  cases:
    new_question: ["只要国产的", "按票房从高到低排", "只显示片名", "其中喜剧有几部", "评分前五的", "片长超过两小时的呢", "都是谁导的", "哪部最卖座", "我不爱看恐怖片", "把主演也带上", "每年各多少部", "平均评分是多少", "去掉动画片", "按上映时间排个序", "有拿过奖的吗", "听说徐克拍了不少", "倒数三名是哪些", "导演去重以后还剩几个", "成本最低的那部叫什么", "再早的呢", "票房过十亿的占多大比例", "按类型分组数一下", "好的，里面有续集的列出来", "名字里带“人”字的", "周末想带孩子看一部", "哪个出品公司的最多", "不用导演了，给我语言和地区", "最新的一部是啥", "它们的总票房", "评分一样的按片长排", "应该有不少是小说改编的吧", "八分以上且不到一百分钟的", "前十条给我看看", "这些导演里最年轻的是谁", "那电视剧有多少部"]
    presentation: ["这句话用英文说", "光回我那个数就行"]
    answered: ["所以超过两百部了是吧", "离三百部还差多少"]
    small_talk: ["嚯 真不少", "行 了解了哈"]
    refresh: ["刚导入了一批新片，原样再执行一次"]
    ambiguous: []
