- domain: 台股看盤
  today: "2026-04-23"
  tools:
    - name: get_quote
      description: Price of a Taiwan-listed stock, live or on a past date.
      parameters: {type: object, required: [symbol], properties: {symbol: {type: string}, date: {type: string, format: date}, odd_lot: {type: boolean, description: 零股行情}}}
      aliases: {symbol: {"2330": [台積電, 台積], "2317": [鴻海], "2454": [聯發科, 發哥], "2603": [長榮]}}
  rounds:
    - question: 鴻海多少
      tool: get_quote
      arguments: {symbol: "2317"}
      result: {name: 鴻海, last: 212.5, change_pct: 1.43, open: 210, high: 214, low: 209, volume_lots: 48210}
      answer: 鴻海 212.5，漲 1.43%。
    - question: 發哥勒
      tool: get_quote
      arguments: {symbol: "2454"}
      result: {name: 聯發科, last: 1465, change_pct: -2.33, open: 1500, high: 1505, low: 1460, volume_lots: 6120, note: 注意股}
      answer: 聯發科 1465，跌 2.33%，目前列為注意股。
  cases:
    presentation: ["兩檔併一張表", "用我阿嬤聽得懂的方式講", "蛤 沒看到 再貼一次", "漲跌改用箭頭", "same in english for my bf"]
    answered: ["發哥開多少", "鴻海今天最高到哪", "哪檔量比較大", "照這價買一張鴻海要多少 不算手續費", "慘 聯發科有破 1450 嗎", "發哥高低差幾塊", "whats the volume on mediatek", "兩檔最低各是多少"]
    small_talk: ["住套房了啦", "我就是韭菜", "好 謝謝 我去公園佔位子"]
    refresh: ["現在勒", "好像在拉了 快看", "過五分鐘了 報價再來", "still 1465?"]
    changed: [["台積呢", {symbol: "2330"}], ["0050", {symbol: "0050"}], ["它昨天收多少", {date: "2026-04-22"}], ["零股的價", {odd_lot: true}], ["長榮上週五", {symbol: "2603", date: "2026-04-17"}], ["回到鴻海 看 4/1 的", {symbol: "2317", date: "2026-04-01"}], ["00878 報數字就好", {symbol: "00878"}], ["2330 odd lot pls", {symbol: "2330", odd_lot: true}]]
    partial: ["台積昨天十點半那一刻的價", "長榮的 要還原權息", "昨天的 只算盤後定價交易"]
    other_tool: ["注意股是什麼碗糕", "被列那個是依什麼規定"]
    new_question: ["外資今天賣幾張", "發哥歷史最高多少", "本益比幾倍", "為啥跌", "我的成本是多少", "五檔掛單排給我看", "OK 啊鴻海何時除息", "融資餘額勒"]
    action: ["1460 掛一張", "鴻海全出", "跌破 1400 叫我"]
    ambiguous: ["那另一支 AI 股呢", "上次講的那檔咧"]

- domain: crypto perpetuals
  today: "2026-02-05"
  tools: []
  rounds:
    - question: eth perp on bybit
      tool: perp_ticker
      arguments: {pair: ETH-USDT, exchange: bybit}
      result: {markPx: 3184.27, indexPx: 3181.9, fundingRate: 0.00031, nextFunding: "16:00 UTC", openInterestUsd: 2140000000, high24h: 3290.0, low24h: 3102.5}
      answer: ETH-USDT is marked at about $3,184, with funding at 0.031%.
  cases:
    presentation: ["funding in bps", "all the decimals ser", "say it like im not a degen", "ticker style, no prose", "dont refetch just repeat the px"]
    answered: ["oi?", "wen next funding", "how far off the daily high", "is mark above index", "24h range", "kk whats the low", "what would a 10k position pay at that rate", "未平倉量多少"]
    small_talk: ["gm btw", "lmao rekt", "wagmi fren"]
    refresh: ["and now", "it just wicked, px?", "stale af, go again", "funding flip yet?"]
    changed: [["sol", {pair: SOL-USDT}], ["on okx", {exchange: okx}], ["btc binance", {pair: BTC-USDT, exchange: binance}], ["usdc pair instead", {pair: ETH-USDC}], ["nah not eth, DOGE", {pair: DOGE-USDT}], ["hows it on kraken, one line", {exchange: kraken}], ["幣安的呢", {exchange: binance}], ["AVAX-USDT same venue", {pair: AVAX-USDT}]]
    partial: ["sol as of midnight utc", "any venue but bybit", "btc, whichever dex has no kyc"]
    other_tool: ["explain what mark price means", "how does that funding thing work anyway"]
    new_question: ["24h volume", "whats my liq price", "7d high?", "long short ratio", "avg funding over the past month", "top of the orderbook as a table", "ty. gas rn?", "why we dumping", "max leverage on it"]
    action: ["long 2 eth 5x", "stop at 3090", "close everything im done"]
    ambiguous: ["other exchange?", "do the dog coin, no the other one"]

- domain: UK current account
  today: "2026-05-20"
  tools:
    - name: find_transactions
      description: Searches the customer's card transactions.
      parameters: {type: object, required: [from, to], properties: {from: {type: string, format: date}, to: {type: string, format: date}, category: {enum: [eating_out, groceries, transport, bills, shopping]}, merchant: {type: string}, account: {enum: [personal, joint]}, min_gbp: {type: number}}}
  rounds:
    - question: how much did i blow on eating out last week
      tool: find_transactions
      arguments: {from: "2026-05-11", to: "2026-05-17", category: eating_out, account: personal}
      result: [{payee: Greggs, gbp: 4.85, date: "2026-05-11", state: settled}, {payee: Dishoom, gbp: 62.4, date: "2026-05-14", state: settled}, {payee: Deliveroo, gbp: 27.9, date: "2026-05-16", state: settled}, {payee: The Crown, gbp: 38.0, date: "2026-05-17", state: pre-authorised}]
      answer: £133.15 over four payments.
  cases:
    presentation: ["nearest tenner will do", "break it to me gently this time", "spell the amount out in words", "pop it in a sentence i can text the missus"]
    answered: ["whats the dearest one", "where was that all spent then", "what day was dishoom", "have they all cleared", "blimey. how much was the greggs", "whats it come to without the pub", "average per go?", "外送那筆多少錢"]
    small_talk: ["well thats grim", "ta muchly", "beans on toast til payday then"]
    refresh: ["has the pub one gone through yet", "ive just recategorised a couple, tot it up afresh", "app was down earlier so give it another whirl", "deliveroo say theyve reversed it just now, does the total still stand"]
    changed: [["and groceries", {category: groceries}], ["week before that", {from: "2026-05-04", to: "2026-05-10"}], ["on the joint", {account: joint}], ["all of april", {from: "2026-04-01", to: "2026-04-30"}], ["everything not just food", {category: null}], ["pret, since the 1st up to today", {merchant: Pret, from: "2026-05-01", to: "2026-05-20"}], ["any category over 100 quid", {category: null, min_gbp: 100}], ["transport yesterday, just the total", {category: transport, from: "2026-05-19", to: "2026-05-19"}]]
    partial: ["april but only apple pay ones", "same on my credit card", "everything bar bills"]
    other_tool: ["whats pre-authorised mean when its at home"]
    new_question: ["what time was the pub one", "what did i order off deliveroo", "how much of dishoom was the tip", "am i over budget", "whats my balance", "list my direct debits by date", "cheers, when does the council tax come out", "did i get cashback on any", "whats my overdraft limit"]
    action: ["split dishoom with sam", "block deliveroo for my own good", "dispute the crown one i wasnt even there"]
    ambiguous: ["what about that other week", "how much at the usual place"]

- domain: mutual fund SIPs
  today: "2026-08-04"
  tools:
    - name: list_sips
      description: Lists systematic investment plans under a folio.
      parameters: {type: object, required: [folio], properties: {folio: {type: string}, fund_type: {enum: [equity, debt, hybrid, elss]}, status: {enum: [active, paused, stopped]}}}
      aliases: {fund_type: {elss: [tax saver]}}
    - name: pause_sip
      description: Pauses one SIP.
      parameters: {type: object, required: [sip_id, months], properties: {sip_id: {type: string}, months: {type: integer}}}
  rounds:
    - question: show my running sips folio 7741902
      tool: list_sips
      arguments: {folio: "7741902", status: active}
      result: [{sip_id: "S1", scheme: Lotus Flexi Cap, instalment_inr: 10000, debit_day: 5, invested: 240000, current_value: 291500, xirr: 18.2}, {sip_id: "S2", scheme: Banyan Small Cap, instalment_inr: 5000, debit_day: 12, invested: 60000, current_value: 56800, xirr: -9.6}]
      answer: You have two, Lotus Flexi Cap at ₹10,000 a month and Banyan Small Cap at ₹5,000.
    - question: pause small cap for 3 months
      answer: I will pause Banyan Small Cap for 3 months, starting with the 12 August debit. Please confirm.
  cases:
    presentation: ["tell in hindi pls", "say again slowly, simple english", "write those amounts as 10k type", "put that in whatsapp msg format for my wife"]
    answered: ["wait how much loss is there in small cap", "flexi cap gets deducted on which date", "total how much i have put in", "what is the return on lotus", "monthly outgo is what, both together", "lotus has crossed 3 lakh value?", "before that tell banyan value and xirr"]
    reply: ["confirmed", "ya ya do it", "no wait dont", "ok proceed. it will auto restart after that no?", "theek hai", "let it be, will think and revert"]
    refresh: ["NAV got updated just now, see values again", "i started one new sip 2 min back, is it reflecting", "app is showing different, recheck the list once"]
    changed: [["first show the stopped ones", {status: stopped}], ["check folio 7741955 also", {folio: "7741955"}], ["only tax saver sips show", {fund_type: elss}], ["list all, whatever the status", {status: null}], ["paused debt ones in 6620184", {folio: "6620184", fund_type: debt, status: paused}], ["any already paused? list in short", {status: paused}]]
    partial: ["show gold fund sips", "stopped ones which were direct plan only", "folio 7741955 except the weekly sips"]
    other_tool: ["xirr means what exactly", "what are the rules for pausing, generally"]
    new_question: ["what is expense ratio of banyan", "how many units i am holding", "from which bank it is getting debited", "post tax value will be how much", "who is the fund manager", "give capital gains statement in table", "nifty is at what today", "nominee is added or not"]
    action: ["increase flexi cap to 15k", "redeem 50000 from lotus", "mail me the account statement"]
    ambiguous: ["and my other folio", "what about that fund you told last time"]

- domain: 信用卡帳單客服
  today: "2026-10-14"
  tools: []
  rounds:
    - question: 尾數 3308 那張九月帳單多少
      tool: card_statement
      arguments: {card_last4: "3308", period: "2026-09"}
      result: {total_due: 28764, minimum_due: 2877, due_date: "2026-10-20", paid: false, revolving_apr: 12.88, cashback_earned: 431, foreign_txn_fee: 96, autopay: false}
      answer: 九月帳單應繳 28,764 元，10/20 截止。需要幫您申請分期嗎？
  cases:
    presentation: ["不要您來您去的 講重點", "日期寫民國年", "金額用國字大寫", "sorry my chinese is bad, english?"]
    answered: ["最低要繳多少", "循環利率幾趴", "這期回饋拿多少", "我有設自動扣繳嗎", "離截止還幾天", "等等 海外手續費被收多少", "只繳最低的話還欠多少", "whats the minimum and when by"]
    reply: ["好啊 麻煩了", "免 我一次繳", "分六期好了", "要 辦完會有簡訊嗎", "先不用 謝謝你", "嗯嗯可以"]
    refresh: ["我剛去小七繳了 入帳沒", "店家說剛刷退 金額有變嗎", "怎麼可能這麼多 你重查", "just paid, does it show"]
    changed: [["八月的呢", {period: "2026-08"}], ["5521 那張", {card_last4: "5521"}], ["再前兩期", {period: "2026-07"}], ["尾數 0917 六月份", {card_last4: "0917", period: "2026-06"}], ["拍謝 是 3380 才對", {card_last4: "3380"}], ["去年十二月的 給總額就好", {period: "2025-12"}], ["january's bill?", {period: "2026-01"}]]
    partial: ["八月的 只算附卡刷的", "5521 那張 保費不要算進去", "七月帳單 週末刷的部分"]
    other_tool: ["循環利息是怎麼個算法", "最低應繳的定義是啥"]
    new_question: ["最大筆是刷了什麼", "額度還剩多少", "累積回饋總共多少", "分期利率幾趴", "海外那筆是哪間店", "消費明細照日期排給我", "了解 那年費何時收", "機場接送我還有幾次"]
    action: ["直接從活存扣全額", "自動扣繳幫我開起來", "這張我要剪卡"]
    ambiguous: ["我另外一張呢", "出國那個月的勒"]

- domain: money transfer app
  today: "2026-12-08"
  tools:
    - name: quote_transfer
      description: Quotes an international transfer.
      parameters: {type: object, required: [source, target, amount], properties: {source: {enum: [USD, GBP, EUR, CAD]}, target: {enum: [PHP, INR, MXN, TWD, NGN]}, amount: {type: number}, payout: {enum: [bank, cash, wallet]}, express: {type: boolean}}}
      aliases: {source: {GBP: [pounds], EUR: [euros]}, target: {INR: [rupees], TWD: [台幣], NGN: [naira]}}
  rounds:
    - question: 500 usd to philippines, bank
      tool: quote_transfer
      arguments: {source: USD, target: PHP, amount: 500, payout: bank}
      result: {quote: {fx_rate: 57.42, fee: 4.99, total_charged: 504.99, recipient_gets: 28710}, eta: 2 business days, rail: PESONet, rate_locked_minutes: 30}
      answer: They would receive ₱28,710.
  cases:
    presentation: ["tagalog pls its for my mom", "write PHP not the symbol", "huh? one more time", "ballpark it", "make that a full sentence w both amounts"]
    answered: ["whats ur cut", "how long til she gets it", "what rate is that", "so what comes out of my acct in total", "how long is the quote good for", "ok and fee as a % of the 500", "is it same day", "手續費跟匯率各多少"]
    small_talk: ["oh thats not bad", "salamat!", "k gotta run, shift starting"]
    refresh: ["i stepped away for an hr, requote", "rate moved?", "it says expired, need a new quote", "peso just dropped i heard, try it now"]
    changed: [["make it 750", {amount: 750}], ["cash pickup instead", {payout: cash}], ["double that", {amount: 1000}], ["what if express", {express: true}], ["from canadian dollars", {source: CAD}], ["300 pounds to india", {source: GBP, target: INR, amount: 300}], ["1.2k to a wallet, just the number", {amount: 1200, payout: wallet}], ["換成匯台幣的話", {target: TWD}], ["50 less", {amount: 450}]]
    partial: ["600 paying by credit card", "same amt to vietnam", "800 w home delivery"]
    other_tool: ["whats pesonet"]
    new_question: ["does her bank charge anything on their end", "whats the mid market rate", "what was the fee on my last transfer", "how much can i send per day", "is western union cheaper", "show my saved recipients a-z", "thanks! did my id get verified", "any promo codes", "do i earn points on this"]
    action: ["send it", "book that for friday to mama", "set it up monthly"]
    ambiguous: ["and the other way of getting it?", "try my usual amount"]
