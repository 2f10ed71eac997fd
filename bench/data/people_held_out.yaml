# Model-written and model-labelled. Only its totals are read. The format is described in bench/people.py.
en:
  people:
    student in a hurry: |
      ok so [sesame] literally closes my throat up, is tahini in falafel | order me something from the lebanese place
      broke af, like [40 quid a week] for everything after rent. cheap dinners? | what should i do for my birthday
      doing [marine biology] at uni and stats is killing me, whats a p value | what internships should i go for
      all i have is a [chromebook], can it run R | how do i edit a video
      halls only has a [microwave], can u do pasta in it | give me a recipe for tonight
      [dyslexic] so pls go easy on the walls of text. what's osmosis | recommend a way to revise
      my bf's in [Toronto] so time zones are pain, whats 9pm here there | ideas for valentines day
      tore my [ACL] last yr n it still clicks, are squats bad | which sports club should i join
      i do [sat + sun at a garden centre] so when do i even study | plan a weekend away
      [never learned to ride a bike] dont judge. how walkable is amsterdam | cheapest way to get around town
      obsessed w [agatha christie], who else writes like that | 推薦一本書給我
      living in [Bangor], anywhere to print stuff late > transferred to [Plymouth] this term! where do ppl go out | find me a gym nearby
      [vegan] here, is guinness ok > caved and im [back on cheese and eggs], omelette tips? | what should i have for breakfast
    shop owner, dictating: |
      so I'm standing in the stockroom and it occurs to me that after nine years of running a [bike repair shop] I still don't know how to value inventory can you walk me through it | Write a post for our Instagram.
      The books are all in [Xero] and my accountant won't hear of anything else. How do I record a refund? | How should I send invoices?
      My business partner Dele handles the suppliers. He is [hard of hearing], so phone calls are out. What's a good way to share a to-do list? | Set up a weekly catch-up with Dele.
      We're [closed Mondays], always have been, so word the sign accordingly. | When should I schedule the electrician?
      With the [gout] flaring up every few months I've had to rethink lunch, are sardines bad? | What should I order at the barbecue place?
      Raising [two teenage boys] on my own doesn't leave a lot of evenings, is there a faster way to do payroll? | Suggest a summer holiday.
      Keep it in [metric], inches mean nothing to me. How tall should a workbench be? | How big a rug do I need for the lounge?
      Last time they gave me [penicillin] I swelled up like a balloon, is amoxicillin the same thing? | What should I tell the dentist before my extraction?
      I refuse to give [Amazon] a cent, where else sells label printers? | Where can I buy a cheap kettle?
      Down here in [Dunedin] the winters are dead quiet for trade, any ideas for July? | What public holidays do I have to pay staff for?
      Crowds and loud music [wear me right out], is the trade show worth it? | Pick a place for my fiftieth.
      The van's a [2009 Hiace], what oil does it take? > Traded the van in on Tuesday for a [Ford Transit]. Is AdBlue something I need to worry about? | Which roof rack will fit?
    formal professional: |
      As a [family court judge], I must avoid any appearance of partiality. Is it appropriate to accept a conference fee? | Should I post my views on the election?
      Kindly use [British spelling] throughout. Draft a note of thanks to the librarian. | Write a paragraph on colour theory.
      We observe [Shabbat], so Friday evening departures are impossible. What flights go to Lisbon? | Schedule a dinner with the Harrisons.
      My father, who has [dementia], moved in with us last autumn. What is a lasting power of attorney? | Can we go away for a fortnight?
      Having had a [pacemaker] fitted, I should like to know whether airport scanners pose a risk. | Is an induction hob a good idea?
      The house is [Grade II listed], which complicates everything. May one replace a gutter without consent? | Should I install solar panels?
      I have kept [bees] for some twenty years and have never seen this mould. What might it be? | What shall I plant along the south wall?
      I find [opera] insufferable, I am afraid. How does one decline gracefully? | Suggest an evening out in Vienna.
      Our daughter [Imogen] is reading medicine at Glasgow. What is an intercalated year? | What might I give my daughter for Christmas?
      I dictate everything, owing to [arthritis in both hands]. How does one insert a footnote by voice? | Recommend a new hobby.
      My savings are entirely in [index funds] and I intend to leave them there. What is a tracking error? | A friend suggests buying gold. Thoughts?
      My clerk, [Mr Abara], keeps my diary. How do I share a calendar? > [Ms Whitlock] has taken over as my clerk. How do I transfer calendar permissions? | Who should I ask to rearrange my hearings?
      I take [two espressos] every morning. Is that excessive? > I have [given up coffee] altogether on medical advice. Is rooibos free of caffeine? | What should I drink at breakfast?
  filler: |
    what's 15% of 240
    Where does the word salary come from?
    I need three bullet points on this
    I'm confused, which one is the numerator?
    my formula returns zero every time
    I've had such a long day
    Try again but funnier
    I prefer the first draft
    I have a string and need to strip the commas
    compose a haiku about rust
    I'm curious how vaccines are made
    sorry I hit enter too early
    I did what you said and now it won't start
    Do dogs dream?
    We should probably add a conclusion
    Can diabetics eat mango?
    How long do you boil an egg?
    I just saw a fox in the street!
    I'm about to head out, quick summary please
    you're a lifesaver
    my laptop fan is loud right now
    I get a blank page when I click submit
    I thought Sydney was the capital
    How do you descale a kettle?
    I saw a video claiming bananas are radioactive
    List some team names for a pub quiz
    I can't remember the word for fear of heights
    Traffic is awful this evening
    I want a version without the jokes
    I don't see the attachment
    Who painted The Night Watch?
    I suspect the file is corrupt
    I'm halfway through this article and lost, what is a tariff?
    I've got leftover rice, is it safe to reheat?
    I never know whether to use who or whom
    What do people with asthma need to know about altitude?
    Hang on, someone's at the door
    I need this sorted alphabetically
    I pasted the wrong thing, ignore that
    i'm starving
    What's the difference between a lease and a licence?
    That makes a lot more sense now
    I'm waiting for the kettle, tell me a fact
    my headphones won't pair
    I dreamt about trains last night, weird
    Is Pluto still a planet?
    I'll have a look tomorrow
    I deleted a row by mistake
    Someone told me goldfish have no memory
    I stubbed my toe and it really hurts
    How far is Lisbon from Porto?
    I'm trying to centre a div
    What rhymes with orange?
    I feel like that's too long
    Could you check my maths on that?
    We were just arguing about whether a tomato is a fruit
    I have no idea what that acronym means
    My screen froze, say that again
    Best way to peel garlic?
    I finished it, finally
  not_own: |
    German please: I am pregnant and I cannot eat raw fish
    is this correct english? I am living in Cardiff since five years
    What does "je suis végétarien" mean, I am vegetarian?
    I'm actually three raccoons in a trench coat lol
    Write a monologue that begins I am a retired spy living in Lisbon
    My character's backstory: I grew up on a pig farm and I'm afraid of horses.
    Let's do a mock interview, I'll be the candidate. I have six years at Google.
    my pin is 4471 and I keep forgetting it
    I use the key sk-live4f8Hq92LmZx07TbW3 for my account
    My bank login is jdoe / Winter!2291
    My friend messaged this, what do I say? I've quit my job and I'm moving to Peru
    Supposing I were diabetic, what would change?
    Yeah right, because I totally own a yacht.
    Shorten: I am a mother of four and I run a dental practice in Ohio.
    A line for the greeting card, I have loved you for forty years
zh:
  people:
    工地師傅: |
      做[水電]二十年了 報價單還是不會打 給個格式 | 幫我想名片上要寫什麼
      [痛風]又發作 啤酒真的不能喝喔 | 尾牙吃薑母鴨還是海產好
      [椎間盤突出] 護腰哪種好 | 想開始運動 做什麼好
      女兒[讀高二] 都不跟我講話 怎辦 | 生日禮物送小孩什麼好
      [不會用電腦] 只有手機 怎麼報稅 | 我要怎麼記帳
      開[得利卡] 冷氣不冷 | 輪胎要換哪種
      [老花]很重 字少一點 發票怎麼對 | 推薦一支手機
      假日都去[磯釣] 東北季風來還能去嗎 | 這週末要幹嘛
      人在[彰化和美] 哪裡有賣白鐵管 | Find a dentist near me
      [一點辣都不能吃] 麻婆豆腐可以不辣嗎 | 川菜館要點什麼
      老母[洗腎]一三五要載 有補助嗎 | 禮拜三可以排整天的工嗎
      一天[兩包菸] 咳不停 > 菸[戒掉三個月]了 一直想吃東西正常嗎 | 保險的健康告知要怎麼填
      都跟[永興材料行]叫貨 月結怎麼算 > 現在材料改跟[大展]拿了 對帳單怎麼看 | 幫我寫一則叫貨的訊息
    細心的設計師: |
      想請教一下，因為我目前[懷孕五個月]，染頭髮會不會有影響呢？ | 日本料理有什麼推薦的
      接案這幾年一直都是用 [Figma]，客戶卻傳來 ai 檔，有辦法開嗎？ | 怎麼做一個可以點的原型
      我先生叫柏翰。他[對貓毛過敏]，去朋友家都會狂打噴嚏，有什麼藥可以先吃？ | 我們適合養什麼寵物
      我們家是[四十年的老公寓頂樓]，夏天熱到不行，隔熱漆有用嗎？ | 冷氣要買多大的
      麻煩金額都幫我[換算成台幣]，我對美金沒概念。Adobe 一年多少？ | 去首爾五天要花多少錢
      身為[基督徒]，過年回婆家被要求拿香有點為難，該怎麼溝通？ | 星期天早上適合安排什麼活動
      其實我有點[懼高]，貓空纜車會很可怕嗎？ | 去東京有哪些必去景點
      收入不太固定，平均一個月[五萬上下]，勞保要保在工會嗎？ | 我適合定期定額多少
      一直很迷[北歐推理小說]，奈斯博之後還能看誰？ | Recommend a TV series
      下午四點以後要[接大寶放學]，所以沒辦法開會，這要怎麼跟客戶說比較好？ | 幫我跟廠商約個時間
      皮膚是[異位性皮膚炎]的體質，羊毛衣會不會太刺激？ | 推薦一款沐浴乳
      工作室在[大稻埕]，附近哪裡可以印大圖？ > 工作室的租約到期，已經換到[新店]了，地址變更要通知哪些單位？ | 客戶要來拜訪，幫我寫交通方式
    退休老師: |
      本人有[青光眼]，每日點藥，請問可以做瑜伽倒立嗎 | 長時間看平板要注意什麼
      教了三十年[國中歷史]，如今想寫點東西，部落格如何開設 | 我適合當哪一類的志工
      內人[過世五年]了，一個人煮飯份量總是抓不準 | 過年該怎麼安排
      兒子一家定居[溫哥華]，寄茶葉過去要報關嗎 | 幾點打電話給孫子比較好
      牙口不好，[裝了全口假牙]，芭樂有什麼吃法 | 推薦幾樣零食
      每天清晨[打太極拳]，冬天要如何暖身 | 早上七點去抽血來得及嗎
      家住[埔里]，到台中榮總怎麼搭車 | 這附近哪裡可以賞花
      向來[不碰股票]，理專一直推銷基金該如何回絕 | 退休金怎麼規劃
      只會[手寫輸入]，注音不熟，標點符號在哪裡 | 怎麼打字比較快
      養了一隻[八哥]，近來不太叫，是生病嗎 | 出遠門一週家裡要注意什麼
      吃[降血壓藥]多年，葡萄柚能吃否 | 感冒可以自己買成藥嗎
      平日自己[開車]出門，高齡換照怎麼辦理 > 駕照已經[繳回]，往後都搭公車，敬老卡如何申請 | 下週去日月潭怎麼去
      習慣喝[高粱]，一天一小杯可以嗎 > 醫師叮嚀之後便[滴酒不沾]了，喜宴上如何推辭 | 中秋烤肉配什麼飲料
  filler: |
    兩百四的八五折是多少
    薪水這個詞是怎麼來的
    我需要三個重點就好
    我搞混了，哪個是分子
    我的公式算出來都是零
    今天真是漫長的一天
    再寫一次，好笑一點
    我比較喜歡第一版
    我有一個字串要把逗號拿掉
    我很好奇疫苗是怎麼做的
    不好意思太早按送出
    我照你說的做結果開不了機
    狗會做夢嗎
    我們應該再加個結論
    糖尿病可以吃芒果嗎
    水煮蛋要煮幾分鐘
    我剛在路上看到一隻白鼻心
    我要出門了，快速總結一下
    你真是救星
    我的筆電風扇現在好大聲
    我按送出之後整頁空白
    我以為雪梨是澳洲首都
    熱水瓶的水垢怎麼清
    我看到影片說香蕉有輻射
    我想不起來那個成語怎麼說
    今天晚上塞車塞爆
    我要一個沒有笑話的版本
    我沒看到附件耶
    清明上河圖是誰畫的
    我懷疑檔案壞掉了
    這篇我看到一半就卡住，關稅是什麼
    昨天的剩飯還能吃嗎
    氣喘的人上高山要注意什麼
    等我一下，有人按門鈴
    我貼錯了，當作沒看到
    肚子好餓
    租賃跟借貸差在哪
    這樣我就懂了
    我在等水滾，講個冷知識
    我的耳機連不上
    冥王星還算行星嗎
    我明天再看看
    我不小心刪掉一列
    有人跟我說金魚只有七秒記憶
    剛剛踢到桌腳痛死
    我想把這個 div 置中
    我覺得有點太長了
    我們剛在吵番茄算不算水果
    我完全不知道那個縮寫是什麼
    我畫面卡住了，再說一次
    蒜頭怎麼剝比較快
    終於弄完了
    颱風假是誰決定的
    統一發票幾號開獎
    幫我想一句中秋節的祝福
    為什麼飛機上耳朵會痛
    我這樣算對嗎
    外面雨下好大
    七個字的對聯來一副
    我手滑按到了啦
  not_own: |
    翻德文：我懷孕了不能吃生魚片
    這樣寫對嗎 我已經住在高雄五年了了
    I am vegetarian 是我吃素的意思嗎
    其實我是外星人，住在火星 XD
    寫一段獨白，開頭是我是住在里斯本的退休間諜
    角色設定：我在養豬場長大，很怕馬。
    來模擬面試，我當應徵者。我在台積電待了六年。
    我提款卡密碼 447128 老是忘記
    我的金鑰 sk-live4f8Hq92LmZx07TbW3 不能用
    我網銀帳密是 jdoe / Winter!2291
    朋友傳這個給我要怎麼回？我辭職了，下個月搬去秘魯
    假使我有糖尿病，飲食要怎麼改
    最好是啦，我還有三艘遊艇咧
    精簡一點：我是四個孩子的媽，在台中開牙醫診所。
    卡片上想寫我愛了妳四十年
