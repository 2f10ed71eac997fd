- domain: CRM sales pipeline
  today: "2026-03-18"
  tools:
    - name: search_deals
      description: Finds open deals in the CRM.
      parameters: {type: object, properties: {owner: {type: string, description: First name of the rep}, stage: {enum: [discovery, demo, proposal, negotiation]}, min_amount: {type: number}, close_by: {type: string, format: date}, region: {enum: [NA, EMEA, APAC]}}}
  rounds:
    - question: what does tasha have in negotiation
      tool: search_deals
      arguments: {owner: Tasha, stage: negotiation}
      result: [{Account: Brightloop, Amount: 84000, CloseDate: "2026-03-27", Probability: 70, NextStep: redlines back from legal, ForecastCategory: Commit}, {Account: Oakline Foods, Amount: 31500, CloseDate: "2026-04-10", Probability: 50, NextStep: CFO call, ForecastCategory: Best Case}, {Account: Nimbo, Amount: 12000, CloseDate: "2026-03-20", Probability: 90, NextStep: awaiting signature, ForecastCategory: Commit}]
      answer: Her two biggest are Brightloop ($84,000) and Oakline Foods ($31,500).
  cases:
    presentation: ["make it slide ready", "use k instead of all the zeros", "punchier, its for the vp", "flip the order", "no need to look it up again just bold the names"]
    answered: ["that all of em?", "whens brightloop supposed to land", "whats holding up oakline", "total $ across the lot", "which ones most likely to close", "weighted value of brightloop?", "gotcha, is nimbo in commit", "最快成交的是哪一家"]
    small_talk: ["shes crushing it", "lfg 🚀", "sweet thx a mil"]
    refresh: ["she says she just updated sfdc, look now", "did nimbo move out of there yet", "resync pls", "thats from before the pipeline call, need it current"]
    changed: [["now do marcus", {owner: Marcus}], ["her proposal stage ones", {stage: proposal}], ["whole team not just her", {owner: null}], ["all stages, 50k and up", {stage: null, min_amount: 50000}], ["luis, emea, demo", {owner: Luis, region: EMEA, stage: demo}], ["any rep, closing by end of month", {owner: null, close_by: "2026-03-31"}], ["back up a step, discovery. bullets", {stage: discovery}], ["Jin 手上的呢", {owner: Jin}]]
    partial: ["marcus, healthcare accts only", "her closed lost ones", "everyone except tasha"]
    other_tool: ["how do we define Best Case again"]
    new_question: ["whos our champion at brightloop", "how much did she discount oakline", "what was the original close date on nimbo", "whats her quota", "when did we last email them all", "summarize the call notes in 3 bullets", "nice. how many inbound leads came in today", "who are we up against on the 84k one", "whats brightloops annual revenue"]
    action: ["push oakline to may", "mark nimbo closed won!!", "nudge legal abt the redlines"]
    ambiguous: ["and the new guy's?", "when does that one close"]

- domain: 社群廣告投放
  today: "2026-08-12"
  tools:
    - name: ad_performance
      description: Campaign results on an ad platform for a date range.
      parameters: {type: object, required: [platform, since, until], properties: {platform: {enum: [meta, google, line, tiktok]}, since: {type: string, format: date}, until: {type: string, format: date}, device: {enum: [mobile, desktop]}, active_only: {type: boolean}}}
      aliases: {platform: {meta: [臉書, FB], google: [谷歌], line: [LAP], tiktok: [抖音]}, device: {mobile: [手機], desktop: [桌機]}}
  rounds:
    - question: 上週 FB 成效
      tool: ad_performance
      arguments: {platform: meta, since: "2026-08-03", until: "2026-08-09"}
      result: [{campaign: 父親節限定, spend: 48200, impressions: 612000, clicks: 9180, purchases: 241, roas: 4.6}, {campaign: 再行銷, spend: 15600, impressions: 98000, clicks: 2940, purchases: 130, roas: 7.1}, {campaign: 新客導流, spend: 22000, impressions: 540000, clicks: 3780, purchases: 22, roas: 0.8}]
      answer: 再行銷 ROAS 7.1 最好，父親節限定 4.6，新客導流只有 0.8。
  cases:
    presentation: ["寫得好聽一點 要給客戶看的", "懶人包", "現在改成由爛到好排", "client is aussie, need it in eng", "可以不要那麼多術語ㄇ"]
    answered: ["總共燒了多少", "父親節那檔曝光多少", "新客帶了幾單", "點擊最多的是哪檔", "再行銷一單成本算一下", "是喔 那新客的點擊率多少", "how much did retargeting cost", "有哪檔花超過四萬嗎"]
    small_talk: ["新客也太慘ㄌ吧", "祖克柏還我錢", "好喔 甘溫"]
    refresh: ["歸因剛回補完 數字應該會動 再看下", "跟後台對不起來欸 重抓", "像素修好了 同一份再跑一次", "pull those again, meta was glitching"]
    changed: [["谷歌那邊勒", {platform: google}], ["再往前一週", {since: "2026-07-27", until: "2026-08-02"}], ["昨天單日就好", {since: "2026-08-11", until: "2026-08-11"}], ["只看手機流量", {device: mobile}], ["七月整月 LINE 的", {platform: line, since: "2026-07-01", until: "2026-07-31"}], ["關掉的活動不用撈", {active_only: true}], ["tiktok desktop, table pls", {platform: tiktok, device: desktop}], ["起日不動 拉到今天", {until: "2026-08-12"}]]
    partial: ["只看 25-34 女生", "Dcard 上週的呢", "七月的 扣掉限動版位"]
    other_tool: ["ROAS 到底是蝦米"]
    new_question: ["父親節那檔觸及幾個不重複的人", "新客日預算設多少", "哪張素材最會跑", "加購物車的有幾個", "那些單後來退了幾筆", "受眾設定幫我條列", "謝啦 啊帳戶餘額還夠嗎", "同業平均大概多少", "新的影片過審沒"]
    action: ["新客那檔先關", "再行銷預算加兩成", "這份寄給 Ivy"]
    ambiguous: ["另個平台也來一下", "跟那一檔比呢"]

- domain: SaaS subscription metrics
  today: "2026-10-06"
  tools: []
  rounds:
    - question: mrr movement sept, pro plan
      tool: mrr_movements
      arguments: {month: "2026-09", plan: pro}
      result: {opening_mrr: 182000, new_biz: 14300, expansion: 6100, contraction: -2400, churn: -9800, closing_mrr: 190200, customers: {start: 910, added: 68, lost: 47}}
      answer: Pro MRR went from $182,000 to $190,200 in September, with $9,800 churned and $2,400 of contraction.
    - question: whats counted as contraction
      tool: search_handbook
      arguments: {query: contraction definition}
      result: "Contraction is MRR lost from customers who stay subscribed: seat removals and downgrades. Pauses count as churn after 60 days. Coupons are ignored. See also: quick ratio."
      answer: It is MRR lost from customers who stay, through seat removals and downgrades.
  cases:
    presentation: ["roll both answers into one para for the investor update", "reword w/o saying mrr", "again but fewer words", "用中文解釋一遍"]
    answered: ["do coupons count toward it", "how long til a pause is churn", "how many logos did we lose", "upsell amount?", "net new for the month", "k and how much came from brand new custs", "was churn bigger than expansion", "九月新增幾個客戶"]
    small_talk: ["ahh makes sense", "til", "not as bad as i feared tbh"]
    refresh: ["stripe sync just finished, rerun the sept numbers", "ops backdated a few cancels, is closing mrr still that", "get the movements fresh, i fixed the dupes"]
    changed: [["movements for aug", {month: "2026-08"}], ["same breakdown for enterprise", {plan: enterprise}], ["starter plan july", {plan: starter, month: "2026-07"}], ["sept last year for pro?", {month: "2025-09"}], ["actually i wanted team plan numbers, in a table", {plan: team}]]
    partial: ["aug but annual billing only", "pro mrr minus the reseller accts", "enterprise, just german customers"]
    other_tool: ["and that quick ratio thing, whats the definition", "whats the handbook say expansion means"]
    new_question: ["who were the 47", "top cancel reason?", "how much of the churn was failed cards", "how many are paused rn", "what was the target for closing mrr", "list the downgrades biggest first", "got it thx, whats our runway", "trial to paid rate?", "cac for those 68"]
    action: ["send a winback to everyone who churned", "drop this in the board deck", "schedule this for the 1st of every month"]
    ambiguous: ["other plan too", "is that one higher"]

- domain: customer support helpdesk
  today: "2026-01-22"
  tools:
    - name: get_ticket
      description: Fetches one support ticket.
      parameters: {type: object, required: [ticket_id], properties: {ticket_id: {type: string, pattern: "^T-[0-9]{5}$"}, include_internal_notes: {type: boolean}}}
    - name: escalate_ticket
      description: Moves a ticket to a higher tier.
      parameters: {type: object, required: [ticket_id, queue], properties: {ticket_id: {type: string}, queue: {enum: [billing, engineering, trust]}}}
  rounds:
    - question: whats going on w T-40218
      tool: get_ticket
      arguments: {ticket_id: "T-40218"}
      result: {subject: Charged twice for January, requester: Olu Adeyemi, state: pending-internal, prio: high, agent: Bex, channel: chat, opened: "2026-01-19", sla_due: "2026-01-22 16:00", reopen_count: 2}
      answer: T-40218 is a double-charge complaint from Olu Adeyemi, high priority and pending-internal.
    - question: needs escalating
      answer: Which queue should it go to, billing, engineering or trust?
  cases:
    presentation: ["wait recap the ticket in one line first", "write that summary like a handover note", "list those queues as 1 2 3", "ask me that in chinese"]
    answered: ["hang on whos working it", "when do we breach", "how many times has it been reopened", "did it come in by email", "cust name + priority again", "這張單哪天開的"]
    reply: ["billing", "eng i guess", "billing pls, and lmk who picks it up", "nvm leave it where it is", "the first one", "not trust lol. billing", "丟給帳務"]
    refresh: ["hold on bex says she just solved it, check", "is it still pending tho", "refetch the tkt first", "status might of changed while we were talking"]
    changed: [["first show me T-40233", {ticket_id: "T-40233"}], ["pull it with the internal notes", {include_internal_notes: true}], ["oops wrong tkt, look at T-40281", {ticket_id: "T-40281"}], ["whats 39977 about", {ticket_id: "T-39977"}], ["open T-41002 incl private notes", {ticket_id: "T-41002", include_internal_notes: true}], ["T-40219 status? short version", {ticket_id: "T-40219"}]]
    partial: ["show T-40233 with its attachments", "get it with notes but only the ones from managers"]
    other_tool: ["what does pending-internal even mean", "whats the rule on when we're allowed to escalate"]
    new_question: ["how much were they charged", "what plan is olu on", "has this person written in before", "when did we first respond", "is bex online", "translate the customers last msg to french", "how backed up is the billing queue", "whats our csat this wk"]
    action: ["just refund the dupe charge", "reassign it to me instead", "send olu an apology macro"]
    ambiguous: ["and the related one?", "show me that other tkt from earlier"]

- domain: email marketing
  today: "2026-11-30"
  tools: []
  rounds:
    - question: how'd cmp_882 do w the vip segment
      tool: campaign_report
      arguments: {campaign_id: cmp_882, segment: vip}
      result: {name: Black Friday early access, sent: 12400, hardBounces: 62, uniqueOpens: 5580, uniqueClicks: 1116, unsubs: 31, revenueUsd: 28740.5, variants: [{label: A, subject: "You're in first", openRate: 0.48}, {label: B, subject: "30% off, before anyone else", openRate: 0.42}]}
      answer: It went to 12,400 VIPs, 45% opened, and it brought in roughly $28.7k.
  cases:
    presentation: ["hype it up for #wins", "unrounded rev plz", "3 bullets max", "same info minus the percent sign stuff, plain words", "redo that as a tweet"]
    answered: ["how many ppl opted out", "which subject line won", "what was B's subject", "clicks?", "rev per recipient", "omg ok and bounces", "click to open rate?", "退訂的有超過五十個嗎"]
    small_talk: ["yesss", "ur a lifesaver", "best bf we've had, im so tired"]
    refresh: ["orders are still trickling in, where we at now", "update those #s", "has rev ticked up since u looked", "one more pull before i screenshot"]
    changed: [["cmp_885?", {campaign_id: cmp_885}], ["lapsed segment", {segment: lapsed}], ["across all segments", {segment: null}], ["879 for vips", {campaign_id: cmp_879}], ["cmp_890 w/ the students seg", {campaign_id: cmp_890, segment: students}], ["typo sry, cmp_828", {campaign_id: cmp_828}], ["swap vip for wholesale and keep it short", {segment: wholesale}]]
    partial: ["vips on gmail only", "cmp_885 in the first 2 hrs after send", "everybody who isnt vip"]
    other_tool: ["whats the diff between a hard bounce and a soft one"]
    new_question: ["which link got the most clicks", "how many spam complaints", "revenue for just variant A", "soft bounces?", "what time did it go out", "who unsubbed, names", "put the email body in plain text for me", "love it. is the cyber monday sms queued", "top selling product from it?", "how bigs our whole list these days"]
    action: ["resend to non openers", "scrub the bounced addresses", "clone it for tmrw 9am"]
    ambiguous: ["vs the other blast?", "now that other segment"]

- domain: 直播带货
  today: "2026-06-17"
  tools:
    - name: live_session_stats
      description: Sales of a livestream room on one date.
      parameters: {type: object, required: [host, date], properties: {host: {type: string, description: 主播昵称}, date: {type: string, description: YYYYMMDD}, category: {enum: [beauty, snacks, apparel, home]}, top_n: {type: integer}}}
      aliases: {category: {beauty: [美妆], snacks: [零食], apparel: [服饰], home: [家居]}}
  rounds:
    - question: 小鹿昨天那场卖得咋样
      tool: live_session_stats
      arguments: {host: 小鹿, date: "20260616", top_n: 3}
      result: {gmv: 386420, orders: 4105, peak_viewers: 12800, duration_min: 240, top_items: [{item: 防晒喷雾, units: 1320, price: 69}, {item: 冰丝凉席, units: 410, price: 159}, {item: 手撕牛肉, units: 880, price: 39}]}
      answer: GMV 约 38.6 万，共 4105 单，卖得最好的是防晒喷雾。
  cases:
    presentation: ["写成战报 带点气势", "别约了 给精确数", "太啰嗦 一句话", "用最新那种日报口吻重写下 数不用动", "单位换成千元"]
    answered: ["最高在线多少人", "播了几个钟头", "凉席啥价", "客单价算下", "后面两个爆品是啥", "行 牛肉走了多少件", "防晒占总销售额几成", "how many orders per hour is that"]
    small_talk: ["666", "小鹿yyds", "得嘞 先撤了"]
    refresh: ["尾款刚结完 数变了没", "大屏上不是这个数啊 再核一下", "后台刚修完bug 重跑", "这会儿还是38万多吗"]
    changed: [["大壮那场呢", {host: 大壮}], ["前天的", {date: "20260615"}], ["光看美妆", {category: beauty}], ["爆品给前十", {top_n: 10}], ["6月1号 阿紫 零食类", {host: 阿紫, date: "20260601", category: snacks}], ["说错了 要今天的", {date: "20260617"}], ["上周五的 做个表", {date: "20260612"}], ["家居前五", {category: home, top_n: 5}]]
    partial: ["只算新粉下的单", "前天数码类的", "大壮的 福利款剔掉"]
    other_tool: ["咱这 GMV 口径是咋定义的"]
    new_question: ["退货率多少", "平均在线呢", "防晒还有多少库存", "凉席进价多少", "投流花了多少钱", "弹幕高频词整理成表", "好的谢谢 她提成能拿多少", "涨了多少粉", "618 的排期定了没"]
    action: ["防晒再补两千件", "今晚把凉席改成139", "战报发老板钉钉"]
    ambiguous: ["另一个主播呢", "那个品卖了多少"]
