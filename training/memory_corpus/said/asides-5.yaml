lasting diet: |
  I am allergic to hazelnuts.
  I have a severe allergy to fish.
  I am lactose intolerant.
  I am a vegan.
  I'm allergic to celery, oddly enough
  I do not eat red meat.
  I cannot eat anything with gluten.
  I have a nut allergy
  I'm allergic to pineapple
  I am on a low sodium diet.
  I don't drink alcohol.
  eggs are out for me, I react badly
  anything with MSG gives me a pounding head
  mussels landed me in the ER once
  can't have soft cheese with my meds
  we only eat halal meat
  I keep it low carb because of my sugars
  none of us eat seafood
  corn sets off my stomach every time
  我對堅果過敏。
  我對芝麻嚴重過敏
  我不能喝酒。
  我不吃紅肉
  我是素食者。
  我有乳糖不耐症
lasting health: |
  I am diabetic.
  I have asthma.
  I am allergic to amoxicillin.
  I have high blood pressure.
  I am hard of hearing.
  I suffer from migraines.
  I use a cane.
  I take levothyroxine daily.
  I am allergic to dust and mould.
  I have a heart condition
  running's off the table with my torn meniscus
  the sciatica means I can't sit through a long film
  my hands shake so fiddly stuff is out
  I can't take NSAIDs
  my immune system's suppressed since the transplant
  screens after an hour give me a splitting headache, always have
  it has to be captioned, I'm Deaf
  got gout, so that rules out half the menu
  PCOS makes that tricky for me
  我有糖尿病。
  我有高血壓
  我對貓過敏
  我聽力不好
lasting work: |
  I am a teacher.
  I am a software engineer.
  I work as an accountant.
  I work at a hospital.
  I am a student at Leiden.
  I am a pharmacist at a rural clinic.
  I own a small restaurant.
  I am self-employed.
  my job is in logistics
  I am a retired postman.
  it's for my third graders
  half my patients ask me that
  we get that a lot at the bike shop I run
  my route's all rural, I deliver mail
  that'll help in clinic, I'm a physio
  I do this all day as a tax preparer
  I fix elevators
  nights at the warehouse pay my way through school
  my dissertation supervisor is Prof Adeyemi
  I coach under-twelves on the side
  I cut hair, so I'm standing all day
  im a barista
  on call every third week, I'm an SRE
  our agency does mostly restaurant branding
  I answer to the CFO
  我是老師。
  我是軟體工程師
  我在醫院工作。
  我是大學生
lasting home: |
  I live in Toronto.
  I live in a small apartment.
  We live on a farm.
  My home is in Leeds.
  I am based in Singapore.
  I am from Peru but live in Madrid.
  it never drops below 20 here in Darwin
  not an option in my tiny studio
  my landlord would never allow that
  we don't get delivery this far out
  winters here in Winnipeg are brutal
  no yard, we're on the ninth floor
  that's the thing about living in Phoenix
  our house is all electric, no gas line
  I'm a ten minute walk from Clapham Junction
  我住在高雄。
  我家在新店
lasting family: |
  I have two children.
  I have a daughter named Ada.
  I am married.
  My wife's name is Hana.
  My son is seven years old.
  My father has Parkinson's.
  I have three sisters.
  My husband is allergic to cats.
  He is allergic to sesame.
  She is vegetarian.
  She has coeliac disease.
  He uses a wheelchair.
  He's four and only eats beige food.
  She turns ninety in August.
  my toddler would destroy that in a minute
  my wife's a coeliac so we'd need a swap
  it's for my dad, he's a retired machinist who loves trains
  our eight year old Mina has a lisp
  my teenager only wears black
  my partner Jules is a firefighter
  grandpa lives with us and he's nearly blind
  my twin brother's getting his doctorate in Lund
  the baby's five months and not sleeping
  我有兩個小孩。
  我女兒七歲
  我結婚了 老婆是日本人
  他對芝麻過敏
  她吃素
lasting pet: |
  I have a dog.
  I have a cat named Olive.
  My dog is a twelve year old poodle.
  our budgie would eat that
  my corgi Waffles sheds like mad
  not with two kittens in the house
  我有一隻狗
lasting tools: |
  I use a Mac.
  I use Linux.
  My phone is an iPhone 13.
  We use PostgreSQL.
  I code in TypeScript.
  does it run on my Steam Deck
  no Word here, I write in Pages
  that menu isn't there on my Galaxy
  I'm on Ubuntu, so apt rather than brew
  we're still on Python 3.9 in prod
  all my stuff's in Google Drive
  our repo's on Bitbucket
  I do everything from my phone, I don't own a laptop
  my sewing machine is a basic Janome
  我用Mac。
lasting transport: |
  I drive a Mazda 3.
  I do not have a car.
  I commute by train.
  that won't fit on my bike, which is all I've got
  my Civic's a 2011
  I'm on the bus everywhere since I don't drive
lasting taste: |
  I love hiking.
  I hate horror movies.
  I prefer window seats.
  My favourite author is Le Guin.
  I play the viola.
  I enjoy gardening.
  I am a big fan of Formula One.
  my trombone lives in the hall
  I've done judo for fifteen years
  anything but country music
  I get bored stiff in museums
  my allotment takes up most weekends
  I crochet on the train
  I only read on paper
  我喜歡爬山。
  我最愛的作家是吳明益
lasting identity: |
  My name is Oskar.
  I am 34 years old.
  I am Brazilian.
  I speak French and Wolof.
  I go by Kit
  English isn't my first language, I'm Turkish
lasting routine: |
  I work from home on Fridays.
  I wake up at 4:30 for the bakery
  mornings are out, I do the school run
  I teach until four every weekday
  I can only do evenings
lasting money: |
  I am on a tight budget.
  on a grad stipend, so cheap is key
  we're putting every spare cent toward the wedding
changed diet: |
  I am no longer vegetarian.
  I am no longer allergic to eggs.
  I don't eat dairy anymore.
  I have started eating fish.
  I used to avoid gluten but not now
  went vegan in the new year
  meat's back on the menu for me
  I've stopped drinking coffee
  the pescatarian thing is over
  I've had to give up shellfish
  我不再吃素了
  我又開始喝酒了
  現在可以吃蛋了
  改吃低醣了
  我已經不喝咖啡了
changed home: |
  I moved to Seattle.
  I have moved to a new flat in Ghent.
  I no longer live in Dublin.
  We relocated to Perth last year.
  I live in Lyon now.
  goodbye Boston, hello Tampa
  we're settled in the new house in Kelowna
  since moving to Leipzig I've been cycling more
  just unpacked, Minneapolis is home now
  swapped the suburbs for downtown
  ended up back in my hometown
  I'm out of that basement at last, third floor with windows
  我搬到新竹了
  我現在住台東
  已經離開台北了
  新家在安平
  搬完家了 以後都在中壢
changed work: |
  I left Acme and joined Globex.
  I changed jobs.
  I no longer work at the library.
  I have a new job at a bank.
  I am now a team lead.
  I was promoted to director.
  last day at the agency was Friday, I'm with the city now
  started at the new school this term
  I'm out of nursing, doing pharma sales
  just signed with a different firm
  back at work after two years at home
  my second week as store manager
  they moved me over to the data team
  finished my degree and I'm job hunting
  我換工作了
  我離開原本的公司 加入一家遊戲公司
  我不在那間學校教了
  現在改做業務
  新工作在內湖
  剛到職兩週 現在是採購
changed tools: |
  I switched to Linux.
  I no longer use Notion.
  We migrated to GitLab.
  I got a new phone, a Pixel this time
  the Windows box died so I'm on a Mac mini
  we're off Heroku now
  moved all my notes into Bear
  upgraded to Python 3.13 at last
  我改用Linux了
  手機換成三星了
  已經沒在用Evernote了
changed transport: |
  I sold my car.
  I bought a new car, a Kona
  the van's been scrapped and I'm on foot
  got rid of the motorbike
  我把車賣了
  現在改騎腳踏車上班
changed family: |
  I got divorced.
  We had a baby.
  I'm single again
  my son moved out
  she's not my girlfriend any more, she's my wife
  my daughter quit ballet and does karate now
  dad's moved in with my brother
  我離婚了
  我當爸爸了
  女兒不學鋼琴了 改學畫畫
changed health: |
  I quit smoking.
  I no longer take statins.
  my doctor changed my medication
  the physio's discharged me, shoulder's fine now
  I've been diagnosed with ADHD
  我不用再吃藥了
  膝蓋已經好了
changed pet: |
  we got a puppy
  our dog passed away
  the cat lives with my ex now
  我們養狗了
changed routine: |
  I don't work weekends any more
  my hours changed, I finish at two now
  I've gone part time
  現在週末不用上班了
changed taste: |
  I don't like thrillers anymore
  I've stopped running and taken up rowing
  I now prefer aisle seats
  我現在比較喜歡靠走道
event: |
  I have an interview on Thursday.
  I have an exam next week.
  I have a doctor's appointment tomorrow.
  I am going to Paris next weekend.
  My flight is on Friday morning.
  My presentation is tomorrow afternoon.
  We are having a party on Saturday.
  my sister lands tomorrow night
  I've got a first date tonight
  surgery's booked for next Monday
  the wedding I'm going to is on 12 June
  I'm away camping this weekend
  the deadline for my grant is this Friday
  we've got guests staying until Sunday
  I'm presenting to the board on the 3rd
  I'm sitting my boards in two weeks
  my recital is next month
  我明天有考試
  我下週要去日本玩
  我後天要看醫生
  明天早上的飛機
  這週末要去露營
  下個月五號要比賽
  禮拜四要跟客戶提案
  今晚要去相親
  朋友下週來住我家
request: |
  I cracked my screen protector
  I ripped my favourite shirt on a nail
  I scratched the pan with a fork
  I dyed my whites pink
  I ran over a nail
  I lost a sock in the dryer again
  I broke a glass, best way to get the bits up
  I added sugar instead of salt
  I forgot to soak the beans
  I bought the wrong size bulb
  I missed the bus
  I got a splinter
  I got a parking ticket, can I appeal
  I killed another succulent
  I made too much rice
  I opened a bottle of wine and the cork broke
  I hit reply all
  I closed the tab by accident
  I have a stain on my sleeve
  I have a spare hour, what's a short documentary
  I have a quick question
  I have three errors left
  I have half a tub of ricotta to use up
  I have to give a toast and I'm blanking
  I have no idea what a mutex is
  I am looking for a synonym for big.
  I am trying to understand recursion.
  I am getting a 404.
  I am writing a cover letter.
  I am not sure which one to pick.
  I am calling about my order.
  I am done for today.
  I'm stuck on level twelve
  I'm cooking for one tonight
  I'm staring at a blank page
  I'm wrapping a round present, help
  I'm halfway through a jigsaw and a piece is missing
  I'm holding two paint swatches and they look the same
  my pen leaked in my bag
  my smoothie came out brown
  my candle keeps tunnelling
  my pancakes always stick on the first one
  my umbrella turned inside out
  my headphones are tangled
  my cookies spread into one big cookie
  my screen went sideways
  my spreadsheet shows ####
  my fridge smells weird today
  my shoelace keeps coming undone
  my ice cubes are cloudy, why
  my friend says you can't fold paper eight times
  my uncle sent me a riddle I can't solve
  crontab syntax for midnight
  every other Tuesday in rrule
  daily standup agenda template
  ideas for a weekly newsletter name
  vegan substitute for honey
  allergy season when does it start
  keto vs paleo
  dog years to human years
  toddler birthday party games
  nurse vs nurse practitioner
  moving checklist
  resignation letter template
  wedding toast opening line
  Be my debate opponent.
  Act like a tour guide and describe Rome.
  Talk like a pirate for this one.
  Give me feedback on this idea.
  Keep going.
  Drop the last paragraph.
  Make the title shorter.
  Use a friendlier tone for this email.
  Try again without the rhyme.
  would that work with frozen berries too
  will that hold up in the rain
  does that come in blue
  is that safe in the microwave
  what if I double it
  can I use a pan instead
  how long would that take on foot
chat: |
  I am so happy right now.
  I am tired.
  I am back.
  I am impressed.
  I have no words
  I have to go
  I love that
  I hate when that happens
  I like the sound of that
  I live for this stuff
  I work better after lunch I guess, anyway
  I just sneezed six times
  I ate an entire sleeve of crackers
  I stepped in a puddle
  I walked into a door
  I saw a fox this morning
  I found a fiver in my coat
  I beat my high score
  my coffee is perfect today
  my neighbour waved at me
  my bus is late
  my stomach is growling
  well that was easy
  that's going in my notes
  fair enough
  huh, neat
  you're right, my bad
