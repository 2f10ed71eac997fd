- domain: tech recruiting
  today: "2026-04-07"
  tools:
    - name: search_candidates
      description: Searches applicants in the ATS.
      parameters: {type: object, required: [role], properties: {role: {type: string}, city: {type: string}, min_exp: {type: integer, description: Years}, max_notice_days: {type: integer}, source: {enum: [referral, naukri, linkedin, campus]}}}
  rounds:
    - question: need java developer profiles in pune 5+ yrs
      tool: search_candidates
      arguments: {role: java developer, city: Pune, min_exp: 5}
      result: [{name: Sneha Kulkarni, yoe: 7, employer: Finzo, expected_lpa: 32, notice_days: 60, stage: L2 cleared}, {name: Imran Shaikh, yoe: 5, employer: Cartwheel, expected_lpa: 24, notice_days: 15, stage: screening}, {name: Rohit Jain, yoe: 9, employer: Medisys, expected_lpa: 41, notice_days: 90, stage: silver medalist}]
      answer: Three profiles match, Sneha Kulkarni (7 yrs), Imran Shaikh (5 yrs) and Rohit Jain (9 yrs).
  cases:
    presentation: ["seniormost on top pls", "draft the same as a mail to hiring mgr, i will send", "comma separated, want to paste in excel", "initials only, sharing screen", "kindly resend, msg got cut"]
    answered: ["who can join earliest", "sneha is expecting how much", "rohit is working where currently", "anyone within 30 lpa", "imran is at which round", "noted. NP and ask for rohit?", "avg experience comes to?", "誰開的薪水最高"]
    small_talk: ["90 days notice, too much yaar", "gud mrng btw"]
    refresh: ["vendor uploaded few more just now, pls see", "is imran still in screening or moved", "run the search one more time", "this list is of morning, want as of now"]
    changed: [["try hyderabad", {city: Hyderabad}], ["3 yrs also is fine", {min_exp: 3}], ["location no bar", {city: null}], ["referrals only", {source: referral}], ["data engineer in chennai 8 plus", {role: data engineer, city: Chennai, min_exp: 8}], ["noida, max 30 days notice", {city: Noida, max_notice_days: 30}], ["not java sorry, golang developer", {role: golang developer}], ["remove exp filter n give in table", {min_exp: null}]]
    partial: ["bangalore, open to night shift", "the ones who came via instahyre", "anywhere other than pune"]
    other_tool: ["what is this silver medalist tag"]
    new_question: ["sneha's current ctc?", "imran is holding any other offer?", "share rohit contact no", "how many years in spring boot specifically for sneha", "who took her L2", "summarise imran's resume in 4 lines", "ok thanks. what is the approved budget for this req", "notice period of Anjali Rao?", "how many offers we rolled out in march"]
    action: ["line up imran for tmrw 11", "reject rohit, out of budget", "fwd all three cvs to Prakash"]
    ambiguous: ["and for the other opening?"]

- domain: 面試排程
  today: "2026-09-08"
  tools:
    - name: interviewer_slots
      description: Free interview slots of an interviewer on a date.
      parameters: {type: object, required: [interviewer, date], properties: {interviewer: {type: string}, date: {type: string, format: date}, minutes: {type: integer}, mode: {enum: [onsite, video]}}}
      aliases: {mode: {onsite: [現場, 實體], video: [視訊, 線上]}}
    - name: book_interview
      description: Books an interview slot for a candidate.
      parameters: {type: object, required: [slot_id, candidate], properties: {slot_id: {type: string}, candidate: {type: string}}}
  rounds:
    - question: Kevin 週四有空面試嗎 一小時實體
      tool: interviewer_slots
      arguments: {interviewer: Kevin, date: "2026-09-10", minutes: 60, mode: onsite}
      result: [{slot_id: "a1", start: "10:00", end: "11:00", room: 玉山, floor: 8, capacity: 4, hold: none}, {slot_id: "a2", start: "15:30", end: "16:30", room: 合歡, floor: 12, capacity: 10, hold: soft hold}]
      answer: 週四 10:00 和 15:30 可以，15:30 那格是 soft hold。請問是要幫哪位人選安排？
  cases:
    presentation: ["時間改寫成上午下午", "弄成可以貼給人選的客氣版", "candidate only reads english, rewrite", "兩個時段分行寫"]
    answered: ["早上那場在哪間", "下午的幾點結束", "哪間比較大", "合歡在幾樓", "六個人坐得下玉山嗎", "先問一下 中午有空檔嗎", "which room and floor for the 3:30"]
    reply: ["林佳穎", "昨天投前端那位 陳柏宇", "張育誠 排好會自動寄信給他嗎", "還沒確定是誰 先不用", "its for Daniel Wu", "人選叫黃筱涵 感謝"]
    refresh: ["他說剛把會推掉了 有多出來嗎", "十點那格還在嗎 怕被搶", "行事曆重新整理一下", "hold 放掉了沒"]
    changed: [["週五勒", {date: "2026-09-11"}], ["改看 Peggy 的", {interviewer: Peggy}], ["半小時就夠", {minutes: 30}], ["線上的話呢", {mode: video}], ["下週二 一個半小時", {date: "2026-09-15", minutes: 90}], ["實體線上都可", {mode: null}], ["不是 Kevin 是 Calvin 啦 明天的", {interviewer: Calvin, date: "2026-09-09"}], ["tmrw, video, 45 min", {date: "2026-09-09", mode: video, minutes: 45}]]
    partial: ["週五 要有白板的會議室", "電話面試的時段呢", "Kevin 以外的主管 誰都行"]
    other_tool: ["soft hold 是啥米意思"]
    new_question: ["那格是誰 hold 的", "玉山有投影機嗎", "Kevin 兩點在開什麼會", "雪山那間在幾樓", "他這個月面了幾個人", "面試題目幫我列點", "訪客可以停地下室嗎", "104 今天進幾封履歷"]
    action: ["合歡那間的 hold 幫我解掉", "私訊 Kevin 叫他週四別請假", "順便把前端職缺關掉"]
    ambiguous: ["另一位主管呢", "改天的呢"]

- domain: van fleet
  today: "2026-02-24"
  tools:
    - name: vehicle_status
      description: Telematics and compliance for one vehicle.
      parameters: {type: object, required: [reg], properties: {reg: {type: string, description: Registration plate}, include_trips: {type: boolean}, as_of: {type: string, format: date}}}
  rounds:
    - question: wheres YK21 FHD
      tool: vehicle_status
      arguments: {reg: YK21 FHD}
      result: {driver: Kev Doyle, position: {near: M62 J26 Bradford, speed_mph: 0, stopped_mins: 38}, fuel_pct: 22, odometer_mi: 88412, service_due_mi: 90000, mot_expiry: "2026-03-09", warnings: [DPF regen required]}
      answer: It's been stopped near M62 J26, Bradford, for 38 minutes and is showing "DPF regen required".
  cases:
    presentation: ["plain english for the gaffer", "squeeze it into a text", "you what?", "polish please, its for marek in the workshop", "leave the warning off and give us that again"]
    answered: ["whos driving it", "how much diesel's he got", "whens the mot up", "miles til its service?", "whats on the clock", "ffs. any other lights on the dash", "is the mot within a fortnight", "司機是誰 油剩多少"]
    small_talk: ["bet hes having a bacon butty", "nice one ta", "that van'll be the death of me"]
    refresh: ["he moving yet", "kev says hes set off, has he heck", "ping the tracker again", "warning cleared now?"]
    changed: [["what about YD70 KLM", {reg: YD70 KLM}], ["with the trips", {include_trips: true}], ["where was it yesterday", {as_of: "2026-02-23"}], ["MX19 TTE last friday inc journeys", {reg: MX19 TTE, as_of: "2026-02-20", include_trips: true}], ["fat fingers, YK21 FHO", {reg: YK21 FHO}], ["BN22 WRX, quick version", {reg: BN22 WRX}], ["as it was on 2 feb", {as_of: "2026-02-02"}]]
    partial: ["trips an all but not the private mileage", "YD70 KLM at quarter past nine this morning", "yesterdays trips, only ones inside the clean air zone"]
    other_tool: ["whats a dpf regen when its about", "what's that warning mean"]
    new_question: ["whats kevs mobile", "when's the insurance up", "adblue level?", "how many drops has he got left", "when was it last serviced", "whats the traffic like round there", "list his speeding tickets newest first", "righto, have we a spare van at leeds", "when does his licence run out"]
    action: ["book it in for the mot", "tell kev to ring me", "get recovery out to him"]
    ambiguous: ["wheres the new lad's"]

- domain: courier parcel support
  today: "2026-10-27"
  tools: []
  rounds:
    - question: awb 5590231184 where is it
      tool: track_awb
      arguments: {awb: "5590231184"}
      result: {status: NDR raised, cod_amount: 1499, weight_kg: 0.8, attempts: 2, edd: "2026-10-28", rider: Manjunath, scans: [{at: "2026-10-23 18:10", hub: Surat, event: picked up}, {at: "2026-10-25 06:40", hub: Bengaluru Hoskote, event: arrived}, {at: "2026-10-27 13:05", hub: Whitefield, event: customer not reachable}]}
      answer: It is at the Whitefield hub with an NDR raised, as the customer could not be reached today.
  cases:
    presentation: ["make one polite sms out of this for buyer", "kannada me likho", "too lengthy boss", "not understood, tell differently", "same thing in caps for the sheet"]
    answered: ["how many times they tried", "cash to collect is?", "delivery boy name", "when it was picked", "expected date is what", "acha, what time was todays attempt", "full journey so far pls", "這件多重"]
    small_talk: ["these customers i tell u", "ok boss thanku", "happy diwali in advance"]
    refresh: ["customer is saying he got it just now, verify", "any movement?", "track again pls", "rider went back it seems, status changed or no"]
    changed: [["next one 5590231207", {awb: "5590231207"}], ["5590230966", {awb: "5590230966"}], ["sorry last digit is 5 not 4", {awb: "5590231185"}], ["n this 5590244310, only status", {awb: "5590244310"}], ["leave that, see 7712008845", {awb: "7712008845"}], ["再幫查 5590239921", {awb: "5590239921"}]]
    partial: ["5590231207 return leg only", "track 5590230966 but only scans having photo proof"]
    other_tool: ["NDR full form and meaning?", "what is the policy once that gets raised"]
    new_question: ["rider's number?", "what weight you people billed me for", "which item is inside", "did he really call, any call log", "freight charge on this?", "all my pending shipments in excel format", "fine. when is my cod remittance coming", "whitefield hub closes at what time", "do u service pincode 795001"]
    action: ["reattempt tomorrow morning", "do RTO, enough", "update buyer phone to the alternate one", "raise complaint for fake attempt"]
    ambiguous: ["and the second parcel", "that jaipur one or whichever was stuck"]

- domain: 外卖骑手调度
  today: "2026-07-03"
  tools: []
  rounds:
    - question: 望京站今天午高峰数据
      tool: station_kpi
      arguments: {station: 望京, date: "2026-07-03", period: lunch}
      result: {ridersOnline: 46, ordersDone: 1288, onTimeRate: 0.937, avgDeliveryMin: 31.5, complaints: 7, cancelled: 19, pressureLevel: 橙色}
      answer: 完成 1288 单，准时率约 94%，运力压力等级橙色。
  cases:
    presentation: ["准时率保留一位小数", "改成跟区域经理汇报的口气", "分三行发我", "不用再查 原话复述下", "英文版来一个"]
    answered: ["多少骑手在线", "平均多久送到", "人均跑了几单", "投诉几个", "准时率到95了没", "嗯 取消了多少", "大概超时了多少单", "how many riders and complaints"]
    small_talk: ["兄弟们不容易啊", "这天儿热疯了", "好嘞 回聊"]
    refresh: ["申诉刚通过几单 准时率涨没涨", "系统刚才卡了 这数不一定准 再取一次", "补录完了 再看眼", "给我刷新下"]
    changed: [["国贸站呢", {station: 国贸}], ["昨儿的", {date: "2026-07-02"}], ["昨天晚高峰", {date: "2026-07-02", period: dinner}], ["上周五同时段", {date: "2026-06-26"}], ["不分时段 看全天", {period: null}], ["五道口 周一的 列个表", {station: 五道口, date: "2026-06-29"}], ["搞错了 我管的是酒仙桥", {station: 酒仙桥}]]
    partial: ["只看众包骑手", "国贸的 三公里以上的单", "昨天的 商家出餐慢的别算"]
    other_tool: ["橙色是按啥标准定的"]
    new_question: ["投诉的都是啥原因", "谁跑得最多", "排班应到多少人", "平均取餐等了多久", "取消的里头几单是用户取消的", "超时订单号按时间排给我", "行 高温补贴啥时候发", "晚上有雨没", "换电柜还有几块满电的"]
    action: ["从隔壁站调十个人过来", "晚上每单加两块", "通知全员五点前上线"]
    ambiguous: ["那个新站呢", "跟那回比咋样"]

- domain: dental practice front office
  today: "2026-05-05"
  tools:
    - name: count_no_shows
      description: Number of missed appointments in a period.
      parameters: {type: object, required: [date_from, date_to], properties: {date_from: {type: string, description: MM/DD/YYYY}, date_to: {type: string, description: MM/DD/YYYY}, provider: {type: string, description: Surname}, visit_type: {enum: [cleaning, filling, crown, consult]}, new_patients_only: {type: boolean}}}
    - name: search_policies
      description: Searches the office manual.
      parameters: {type: object, required: [query], properties: {query: {type: string}}}
  rounds:
    - question: dr patel no shows in april
      tool: count_no_shows
      arguments: {date_from: "04/01/2026", date_to: "04/30/2026", provider: Patel}
      result: 14
      answer: Dr. Patel had 14 no-shows in April.
    - question: nguyen?
      tool: count_no_shows
      arguments: {date_from: "04/01/2026", date_to: "04/30/2026", provider: Nguyen}
      result: 21
      answer: Dr. Nguyen had 21.
  cases:
    presentation: ["side by side pls", "phrase it nicely for the huddle, dont wanna call anyone out", "sry phone rang, what was it", "lil text bar chart?", "spell out the month and both names, its going in the minutes"]
    answered: ["who had more", "the two together?", "diff?", "at $50 a pop whats that for both", "was patel under 15", "wow ok so how many times patels is that", "兩位醫師平均幾個"]
    small_talk: ["ppl are unreal", "tysm hon", "ok pt at the window ttyl"]
    refresh: ["i just fixed 3 that were marked wrong, count again", "still 21 after carlas cleanup?", "cant be right, re-pull it", "charts got closed out a sec ago so that may be off now"]
    changed: [["dr romero", {provider: Romero}], ["march", {date_from: "03/01/2026", date_to: "03/31/2026"}], ["just cleanings", {visit_type: cleaning}], ["new pts only", {new_patients_only: true}], ["whole office", {provider: null}], ["patel again but for q1", {provider: Patel, date_from: "01/01/2026", date_to: "03/31/2026"}], ["crowns last wk", {visit_type: crown, date_from: "04/27/2026", date_to: "05/03/2026"}], ["only thru the 15th", {date_to: "04/15/2026"}], ["yesterday, all docs, number only", {provider: null, date_from: "05/04/2026", date_to: "05/04/2026"}]]
    partial: ["medicaid pts only", "march mornings", "root canals?", "all visit types but consults"]
    other_tool: ["how late does someone have to be to count as one per the manual"]
    new_question: ["who were they", "out of how many appts", "how many late cancels", "did they all get reminder texts", "how many of them rebooked", "put tomorrows schedule in a grid", "ty! did the glove order ship", "how much did we actually collect in fees", "is nguyen in on friday"]
    action: ["bill them all the missed appt fee", "turn on 2 day reminders for nguyen", "print that for the office mgr"]
    ambiguous: ["what about that slow month"]
