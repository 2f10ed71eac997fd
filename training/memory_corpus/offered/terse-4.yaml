fact: |
  Thanks! I work in Bergen
  Hi, I'm a vet
  Cheers, my shop is in Hull
  Great, thanks. Our office is in Lyon
  Hello! My daughter is nine
  OK! We use Postgres
  Thank you! I live in Accra
  Sorry, I live in Derby
  Thanks! My budget is 900 a month
  The sign reads "back soon"
  The button is labelled "try again"
  Our slogan is "just ask"
  The footer says "thanks for visiting"
  The plaque reads "est. 1902"
  The shop is called "Maybe Tomorrow"
  The welcome screen reads "hello there"
  I have arthritis
  I have coeliac disease
  I have ADHD
  I have eczema
  I have migraines
  I have tinnitus
  I have glaucoma
  I have hay fever
  I have high blood pressure
  I have a stammer
  I have a mortgage
  I have a PhD
  I have grandchildren
  I have dual citizenship
  I have a heart condition
  I have sleep apnoea
  I have an allotment
  I have three kids
  I have a bad knee
  I have Crohn's
  I get seasick
  I live alone
  I live in Quito
  I work from home
  I work part-time
  I prefer email
  I prefer tea
  I love sushi
  I dislike crowds
  I use Linux
  I shoot Fujifilm
  I ride a Vespa
  I volunteer at a hospice
  I'm an only child
  I'm a Libra
  I'm asthmatic
  I'm short-sighted
  I'm from Wales
  I'm 47
  I'm Jewish
  I'm a twin
  謝謝！我住基隆
  你好，我是獸醫
  感謝，我的店在斗六
  好的，我們用 Postgres
  招牌上寫「馬上回來」
  按鈕的文字是「再試一次」
  店名叫「也許明天」
  我有關節炎
  我有高血壓
  我有偏頭痛
  我有痛風
  我有房貸
  我有三個小孩
  我有雙重國籍
  我有蠶豆症
  我膝蓋不好
  我一個人住
  我在家工作
  我姓郭
  我姓欧阳
  我屬馬
  我四十七歲
  我是獨生女
  我是客家人
  我老家在湖南
  我用 Linux
  我騎偉士牌
  我愛吃辣
  我不敢吃生魚片
  我不抽菸
constraint: |
  If in doubt, check with me
  If you don't know, say so
  When unsure about a price, leave it blank
  If you can't find a source, tell me
  If it might be destructive, ask first
  When you are not certain, give both options
  If a test fails, stop and report
  If I seem to be wrong, push back
  Be as brief as possible
  No spoilers
  Answer in Spanish until further notice
  不確定就先問我
  不知道就說不知道
  如果可能刪到資料，先確認
  找不到出處就直說
  解釋盡可能具體
  信件盡可能簡潔
  盡可能用現成的套件
  行程盡可能排在上午
  尽可能少用术语
  回覆盡量精簡
  請一直用日文回答
  不要爆雷
