- domain: smart home sensors
  today: "2026-01-13"
  tools:
    - name: read_room
      description: Reads the climate sensor of a room, now or at an hour earlier today.
      parameters: {type: object, required: [room], properties: {room: {enum: [nursery, lounge, kitchen, office, garage]}, home: {enum: [main, cabin]}, at: {type: string, description: "HH:MM today"}}}
      aliases: {room: {nursery: [baby's room], lounge: [living room]}}
    - name: set_thermostat
      description: Sets the target temperature of a room.
      parameters: {type: object, required: [room, celsius], properties: {room: {enum: [nursery, lounge, kitchen, office, garage]}, celsius: {type: number}}}
  rounds:
    - question: temp in the babys room
      tool: read_room
      arguments: {room: nursery}
      result: {temp_c: 17.4, target_c: 20, rh_pct: 58, co2_ppm: 910, heating: true, window_open: false, battery: 14, mode: eco+}
      answer: It's 17.4°C in the nursery and the heating is on, in eco+ mode.
  cases:
    presentation: ["in freedom units", "whole degrees is fine", "repeat that, kid was screaming", "less words im one handed", "now in spanish for abuela"]
    answered: ["humidity?", "whats it set to", "did i leave the window open", "how many degrees to go", "hows the sensor batt", "hm ok co2 under 1000?", "暖氣有在運轉嗎", "target n humidity pls"]
    small_talk: ["brrr", "poor lil guy", "night night bot"]
    refresh: ["warmed up any?", "been 20 min, how bout now", "i moved the sensor off the sill, whats it say", "take another reading"]
    changed: [["living room", {room: lounge}], ["what was it at 3am", {at: "03:00"}], ["kitchen at the cabin", {room: kitchen, home: cabin}], ["garage, in F", {room: garage}], ["no my office", {room: office}], ["lounge at half 6 this morning", {room: lounge, at: "06:30"}], ["廚房幾度", {room: kitchen}]]
    partial: ["attic?", "office this time yesterday", "kitchen but the floor probe not the wall one"]
    other_tool: ["what does eco+ do", "that mode, whats the idea behind it"]
    new_question: ["whats it outside", "how long has the heat been running", "is the light on in there", "pm2.5?", "hows the battery on the doorbell", "heating schedule as a list pls", "thx is the back door locked", "what kind of battery does it take", "when was the window last opened"]
    action: ["crank it to 22", "take it off eco", "add batteries to my shopping list"]
    ambiguous: ["n the room next to it or whichever", "what abt the other sensor"]

- domain: 掃地機器人
  today: "2026-03-26"
  tools: []
  rounds:
    - question: 二樓那台今天掃得怎樣
      tool: cleaning_log
      arguments: {device: robot-2f, date: "2026-03-26"}
      result: "Started 10:02, stopped 10:49. Cleaned 31 m2 of 46 m2. Done: master bedroom, hallway. Skipped: study (door closed). Stuck under sofa, error E14. Battery 52%. Dustbin full."
      answer: 掃了 31 平方公尺就卡在沙發底下，錯誤碼 E14。
  cases:
    presentation: ["換算成坪", "用它的口氣講 裝可憐那種", "字太多 精簡", "幫我翻印尼文給阿蒂看", "你剛說啥 重講"]
    answered: ["電還剩幾趴", "書房為什麼沒掃", "幾點開始動的", "主臥有掃到ㄇ", "集塵盒滿了沒", "吼 那還差多少面積", "撐到幾點掛的"]
    small_talk: ["笑死 又卡", "有夠廢欸這台", "好啦 回家再救它"]
    refresh: ["我媽把它拖出來了 有繼續掃嗎", "掃完了沒啊", "紀錄再同步一下", "它剛連回 wifi 你再讀讀看"]
    changed: [["一樓那台呢", {device: robot-1f}], ["昨天的紀錄", {date: "2026-03-25"}], ["禮拜一掃得如何", {date: "2026-03-23"}], ["robot-3f 前天", {device: robot-3f, date: "2026-03-24"}], ["3/15 那天 列點", {date: "2026-03-15"}], ["不是今天啦 上週六", {date: "2026-03-21"}], ["1st floor one, yesterday", {device: robot-1f, date: "2026-03-25"}]]
    partial: ["昨天的 只要拖地那趟", "一樓的 手動啟動的不算", "前天 強力模式跑的部分"]
    other_tool: ["E14 代表什麼", "那個錯誤碼說明書怎麼寫"]
    new_question: ["水箱還有水嗎", "濾網壽命剩幾趴", "它這個月總共卡幾次", "書房門是誰關的", "電池健康度多少", "把每週排程做成表", "收到 保固到哪時候", "冷氣我有關嗎", "邊刷一組多少錢"]
    action: ["叫它滾回去充電", "沙發那區設禁區", "晚上八點補掃書房"]
    ambiguous: ["別台咧", "那間有掃嗎"]

- domain: running log
  today: "2026-09-17"
  tools:
    - name: list_activities
      description: Lists the athlete's recorded workouts.
      parameters: {type: object, required: [after, before], properties: {sport: {enum: [run, ride, swim, hike]}, after: {type: string, format: date, description: First day}, before: {type: string, format: date, description: Last day}, min_km: {type: number}, races_only: {type: boolean}}}
  rounds:
    - question: runs this wk so far
      tool: list_activities
      arguments: {sport: run, after: "2026-09-14", before: "2026-09-17"}
      result: [{title: Easy Monday, day: "2026-09-14", km: 6.2, pace: "5:58", avg_hr: 138, elev_m: 22, tss: 41}, {title: Track 800s, day: "2026-09-15", km: 9.0, pace: "4:41", avg_hr: 166, elev_m: 4, tss: 88}, {title: Hill loop, day: "2026-09-17", km: 12.3, pace: "5:35", avg_hr: 154, elev_m: 310, tss: 102}]
      answer: Three runs, 27.5 km in all, for a total TSS of 231.
  cases:
    presentation: ["miles pls", "turn it into an insta caption", "one row per run", "phrase it for my coach, no fluff", "go over that again minus the tss bit"]
    answered: ["quickest one?", "heart rate on the hills", "how much climbing altogether", "did i run weds", "how far short of 40k am i", "nice, pace on monday?", "最長那趟幾公里", "which was hardest going by tss"]
    small_talk: ["legs are toast", "go me", "cheers big ears"]
    refresh: ["watch just synced, should be 4 now", "deleted a dupe, recount from the source", "is tonights jog showing yet", "reload, i trimmed the gps on one"]
    changed: [["last wk", {after: "2026-09-07", before: "2026-09-13"}], ["bike?", {sport: ride}], ["all sports", {sport: null}], ["august, 15k or longer", {after: "2026-08-01", before: "2026-08-31", min_km: 15}], ["races this year to date", {races_only: true, after: "2026-01-01", before: "2026-09-17"}], ["start from the 1st instead", {after: "2026-09-01"}], ["swims, in yards", {sport: swim}], ["上個月的健行", {sport: hike, after: "2026-08-01", before: "2026-08-31"}]]
    partial: ["last wk w/o the treadmill ones", "yoga sessions?", "august runs in the pegasus"]
    other_tool: ["tss stands for what"]
    new_question: ["max hr on tuesday", "splits for the 800s in a table", "cadence?", "cals burned", "whats my 10k pb", "how far did jo run this week", "sweet. gonna rain saturday?", "how many kms on my shoes", "hows my sleep been"]
    action: ["rename todays to death by hills", "make monday private", "log a 5k for yesterday, 28 mins"]
    ambiguous: ["vs that big week?", "hr on the other one"]

- domain: strength training app
  today: "2026-06-25"
  tools:
    - name: best_lift
      description: Heaviest logged set of an exercise, in kg.
      parameters: {type: object, required: [exercise], properties: {exercise: {type: string}, reps: {type: integer}, year: {type: integer}, belted: {type: boolean}}}
  rounds:
    - question: best squat for 5
      tool: best_lift
      arguments: {exercise: squat, reps: 5}
      result: {kg: 140, logged: "2026-04-02", rpe: 9}
      answer: 140 kg for 5.
    - question: deadlift
      tool: best_lift
      arguments: {exercise: deadlift, reps: 5}
      result: {kg: 172.5, logged: "2026-06-11", rpe: 8.5}
      answer: 172.5 kg for 5 at RPE 8.5. Want me to put 175 kg in tomorrow's session?
  cases:
    presentation: ["lbs bro", "both on one line", "write it like 100x5", "music was loud whatd u say"]
    answered: ["when did i hit that", "gap between squat n dead", "what rpe was the squat", "which pr is more recent", "add em up", "whats 80% of the deadlift", "深蹲那次是哪天", "hol up was the squat this year"]
    reply: ["hell yea", "nah backs cooked", "bet", "go 177.5 actually", "yep, will it show on my watch?", "maybe next wk thx"]
    refresh: ["just logged a set, is that still the top", "i fixed a typo in my log, look it up again", "no shot, double check the db"]
    changed: [["bench", {exercise: bench}], ["for a single", {reps: 1}], ["best in 2025", {year: 2025}], ["beltless", {belted: false}], ["back to squat but triples", {exercise: squat, reps: 3}], ["any rep count", {reps: null}], ["overhead press x8 in pounds", {exercise: overhead press, reps: 8}], ["last yr with a belt", {year: 2025, belted: true}]]
    partial: ["without straps", "bench, only at my home gym", "triples while i was under 80kg"]
    other_tool: ["remind me how the rpe scale works"]
    new_question: ["what did i weigh that day", "how many sets did i do that session", "is there a vid of it", "whats mikes best", "where do i rank for my age", "tmrws workout as a checklist", "hows my protein today", "when did i last train legs"]
    action: ["share that pr to the group", "delete the 140 it was high", "start a 3 min rest timer"]
    ambiguous: ["what abt that machine one"]

- domain: 手遊抽卡紀錄
  today: "2026-07-22"
  tools:
    - name: gacha_history
      description: Summarises a player's pulls on a banner.
      parameters: {type: object, required: [uid, banner], properties: {uid: {type: string}, banner: {enum: [limited, weapon, standard]}, server: {enum: [tw, jp, global]}, version: {type: string}}}
      aliases: {banner: {limited: [限定池], weapon: [武器池], standard: [常駐池]}, server: {tw: [台服], jp: [日服], global: [國際服]}}
  rounds:
    - question: uid 80031557 台服限定池抽了幾抽
      tool: gacha_history
      arguments: {uid: "80031557", banner: limited, server: tw}
      result: {total_pulls: 312, pulls_since_ssr: 71, hard_pity: 90, next_is_guaranteed: true, gems_per_pull: 160, ssr: [{name: 緋月, at_pull: 78, featured: true}, {name: 霜語, at_pull: 160, featured: true}, {name: 老鐵匠, at_pull: 241, featured: false}]}
      answer: 一共 312 抽，出了 3 隻 SSR，下一隻是大保底。
  cases:
    presentation: ["寫成巴哈曬卡文", "用阿拉伯數字條列 不要廢話", "for my discord, english", "再講一遍 我要截圖", "語氣嗆一點 讓我清醒"]
    answered: ["我墊幾抽了", "離保底還差多少", "出了哪三隻", "歪的是誰", "總共噴了幾顆石頭", "哭啊 霜語是第幾抽出的", "avg pulls per ssr?", "一抽幾鑽"]
    small_talk: ["非洲人4我", "這遊戲真的母湯", "謝惹 我去洗把臉"]
    refresh: ["剛又十連 算進去沒", "紀錄會延遲 現在應該進來了 再撈", "數字怪怪der 重讀", "did my last pulls register"]
    changed: [["武器池勒", {banner: weapon}], ["查我朋友 80044902", {uid: "80044902"}], ["只算 3.2 版本", {version: "3.2"}], ["日服小帳 70012288", {server: jp, uid: "70012288"}], ["常駐的 簡單講就好", {banner: standard}], ["uid 少打 應該是 800315570", {uid: "800315570"}], ["weapon banner in 3.1", {banner: weapon, version: "3.1"}]]
    partial: ["新手池呢", "武器池 免費送的抽不算", "只算半夜抽的"]
    other_tool: ["大保底的機制是怎樣"]
    new_question: ["我還剩幾顆石頭", "SR 出了幾隻", "緋月是幾月幾號抽到的", "我總共課了多少台幣", "這池開到哪天", "霜語配隊幫我列一下", "好ㄛ 下一池是誰", "全服平均幾抽出", "老鐵匠強嗎"]
    action: ["給他十連下去", "幫我買月卡", "設個課金上限 一個月一千"]
    ambiguous: ["另一池呢", "換我另個帳號"]

- domain: game item marketplace
  today: "2026-11-11"
  tools: []
  rounds:
    - question: karambit fade listings under 900
      tool: search_listings
      arguments: {item: karambit fade, max_price: 900, instant_delivery: true}
      result: [{id: "L7781", usd: 812, float: 0.061, seller: n0va, seller_rating: 4.9, trade_hold_days: 0}, {id: "L7790", usd: 865, float: 0.012, seller: skinsdad, seller_rating: 4.2, trade_hold_days: 0}, {id: "L7802", usd: 889, float: 0.034, seller: Kuro, seller_rating: 5.0, trade_hold_days: 0}]
      answer: The cheapest is L7781 at $812, float 0.061.
  cases:
    presentation: ["discord markdown pls", "price first then the id", "dumb it down my dad is paying", "wat. say again", "cut the float off that sentence"]
    answered: ["any more", "lowest float?", "whos selling the 812", "most trusted seller of those", "how much extra for the cleanest one", "aight any trade hold on it", "最貴的那把多少", "kuros price n float"]
    small_talk: ["sheeesh", "gg ty", "my wallet is crying fr"]
    refresh: ["is it still up", "f5", "someone prob sniped it, check", "any new ones drop since"]
    changed: [["up to 1k", {max_price: 1000}], ["butterfly doppler", {item: butterfly doppler}], ["no price cap", {max_price: null}], ["doesnt have to be instant", {instant_delivery: null}], ["m9 lore under 600", {item: m9 lore, max_price: 600}], ["raise budget by 50", {max_price: 950}], ["scratch that, talon fade, table form", {item: talon fade}], ["預算改 1500", {max_price: 1500}]]
    partial: ["under 1200 from eu sellers", "only ones that take paypal", "any knife except karambits"]
    other_tool: ["noob q whats float"]
    new_question: ["pattern index on the first one", "how many sales does n0va have", "whatd it go for last month", "price after fees?", "how long has L7790 been listed", "sort my inventory by value", "pog. whats my balance", "float on L7655?", "is skinsdad online"]
    action: ["cop the 812", "offer kuro 850", "watchlist all 3"]
    ambiguous: ["what abt the other knife", "that guys rating?"]
