- domain: campsites
  today: "2026-05-04"
  tools:
    - {"name": "find_campsites", "description": "Finds campsites near a town.", "parameters": {"type": "object", "required": ["town"], "properties": {"town": {"type": "string", "description": "Town to camp near"}, "pitch_type": {"enum": ["Tent", "Caravan", "Wooden Cabin"]}, "pets_allowed": {"enum": ["True", "False"]}, "guests": {"enum": ["1", "2", "3", "4", "5"]}}}}
  rounds:
    - {"question": "I need a campsite near Keswick.", "tool": "find_campsites", "arguments": {"town": "Keswick"}, "result": [{"campsite_name": "Low Fell Farm", "town": "Keswick", "address": "2 Fell Lane", "phone": "017687 024", "price_per_night": "24", "stars": "4", "pets_allowed": "True", "has_pool": "False", "pitch_type": "Tent"}, {"campsite_name": "Derwent Edge", "town": "Keswick", "address": "Lake Road", "phone": "017687 031", "price_per_night": "31", "stars": "4", "pets_allowed": "True", "has_pool": "False", "pitch_type": "Tent"}, {"campsite_name": "Birch Hollow", "town": "Keswick", "address": "9 Mill Brow", "phone": "017687 019", "price_per_night": "19", "stars": "4", "pets_allowed": "True", "has_pool": "False", "pitch_type": "Tent"}], "answer": "There are 4 campsites. Low Fell Farm is a nice one with 4 stars."}
  cases:
    answered: ["Find a different one for me.", "What other campsites did you find?", "Hmm, search for another please", "Nah. Got any more?", "I'd like to hear about some other choices.", "How about a different campsite?", "Not that one, show me the next.", "Can you come up with something else for me?", "Are there more options available?", "What does one night cost?", "How much would that be per night?", "Could I have the phone number and the address?", "Are pets allowed?", "Can I bring my dog along?", "Do they have a pool? And how much is it?", "Is there a pool there", "Sounds nice. How do I contact them?", "And what about the price?", "Is this a tent pitch?", "Tell me where it is located and whether pets are allowed.", "I need their number."]
    changed: [["Find something else, I need a caravan pitch.", {"pitch_type": "Caravan"}], ["Any others that allow pets?", {"pets_allowed": "True"}], ["What else have you got? There will be three of us.", {"guests": "3"}], ["Could you look in Ambleside?", {"town": "Ambleside"}], ["How about near Grange Over Sands?", {"town": "Grange Over Sands"}], ["That sounds fine, but I would prefer a wooden cabin. Is there another?", {"pitch_type": "Wooden Cabin"}], ["I want one that is pet friendly, for 2 people.", {"pets_allowed": "True", "guests": "2"}], ["Okay, now take a look at Penrith, Cumbria for me.", {"town": "Penrith"}], ["Are there any cabin options instead", {"pitch_type": "Wooden Cabin"}]]
    partial: ["Try Ambleside, with a sauna.", "A caravan pitch close to the lake.", "Penrith but with wifi", "cabin for 2 with breakfast included"]
    new_question: ["What time is check out?", "What's the phone number of the ranger station?", "Great. I also need a train to get there.", "Sounds good, can you find me a restaurant around there?", "What will the weather be like there?", "Do they rent kayaks?"]
    action: ["Book it for two nights.", "I'd like to reserve that one.", "Good, make a reservation from Friday."]
    small_talk: ["That's all I needed, thank you.", "Lovely, cheers for that."]

- domain: ferry crossings
  today: "2026-06-02"
  tools:
    - {"name": "search_ferries", "description": "Searches ferry crossings between two ports.", "parameters": {"type": "object", "required": ["origin_port", "destination_port", "travel_date"], "properties": {"origin_port": {"type": "string", "description": "Port the trip leaves from"}, "destination_port": {"type": "string", "description": "Port the trip goes to"}, "travel_date": {"type": "string", "format": "date"}, "passengers": {"enum": ["1", "2", "3", "4"]}, "seating_class": {"enum": ["Deck", "Lounge", "Private Cabin"]}, "operator": {"enum": ["Blue Star Lines", "Minoan Lines", "Anek Lines"]}}}}
  rounds:
    - {"question": "Ferries from Piraeus to Naxos on June 9.", "tool": "search_ferries", "arguments": {"origin_port": "Piraeus", "destination_port": "Naxos", "travel_date": "2026-06-09"}, "result": [{"operator": "Blue Star Lines", "origin_port": "Piraeus", "destination_port": "Naxos", "origin_terminal": "E7", "destination_terminal": "Chora Pier", "departure_time": "07:25", "arrival_time": "12:40", "arrives_next_day": "False", "stops": "1", "fare": "42", "seating_class": "Deck", "passengers": "1", "bags_included": "2", "refundable": "True"}, {"operator": "Minoan Lines", "origin_port": "Piraeus", "destination_port": "Naxos", "origin_terminal": "E7", "destination_terminal": "Chora Pier", "departure_time": "17:30", "arrival_time": "23:05", "arrives_next_day": "False", "stops": "1", "fare": "42", "seating_class": "Deck", "passengers": "1", "bags_included": "2", "refundable": "True"}], "answer": "I found 3 crossings. Blue Star Lines leaves at 7:25 am and costs $42. Does that suit you?"}
  cases:
    answered: ["What time does it get in?", "When do we arrive, and at which terminal?", "Which terminal does it leave from?", "Does it get in the next day?", "Will I be arriving the day after? How many stops are there?", "How many passengers is that fare for?", "Is that a lounge seat?", "What class is the seat, and how many bags are included?", "Is this for two passengers?", "What about the arrival time?", "What is the name of the terminal I arrive at?", "Please look for another crossing.", "No, I want a different one.", "That won't do. What else can you find me?", "Try to find some other ferries.", "Anything else on offer?", "Too early for me, are there other options?", "At what time will it reach Naxos?", "Where does it depart from and where does it arrive?", "Sure, but how many stops?", "Is it with Minoan Lines?"]
    changed: [["What else is there? I'd like to go on the 11th.", {"travel_date": "2026-06-11"}], ["Any other crossings? I need three seats.", {"passengers": "3"}], ["Find me another, preferably with Anek Lines.", {"operator": "Anek Lines"}], ["I'd rather have lounge class tickets.", {"seating_class": "Lounge"}], ["Actually I am going to Paros.", {"destination_port": "Paros"}], ["I will be leaving from Rafina instead, on June 10th.", {"origin_port": "Rafina", "travel_date": "2026-06-10"}], ["Is there anything else? We are 2 people and want a private cabin.", {"passengers": "2", "seating_class": "Private Cabin"}], ["See what Minoan has for four passengers.", {"operator": "Minoan Lines", "passengers": "4"}], ["Make sure it is a lounge seat and search again for other ones.", {"seating_class": "Lounge"}]]
    partial: ["On the 11th, with room for a motorbike.", "Anek, but overnight sailings only", "To Paros in the evening"]
    new_question: ["That works. Now I need a hotel there.", "Fine. Can you also find me a rental car?", "OK, I also want a return crossing on the 15th.", "Is there a restaurant on board?", "How much is a taxi from the terminal?", "What is the pet policy?"]
    reply: []
    action: ["Buy two tickets on that one.", "Great, get me a seat on it."]

- domain: podcasts
  today: "2026-02-11"
  tools:
    - {"name": "find_podcasts", "description": "Finds podcasts by genre and host.", "parameters": {"type": "object", "required": [], "properties": {"genre": {"type": "string", "description": "Genre of the podcast"}, "host": {"type": "string", "description": "Name of the host"}, "producer": {"type": "string", "description": "Name of the producer"}, "language": {"enum": ["English", "Spanish", "Hindi"]}}}}
  rounds:
    - {"question": "Suggest a podcast, something in History.", "tool": "find_podcasts", "arguments": {"genre": "History"}, "result": [{"title": "Dust and Empires", "genre": "History", "host": "Mara Voss", "producer": "Ken Ito", "year": "2019", "rating": "8.1", "duration_minutes": "45"}, {"title": "The Long Siege", "genre": "History", "host": "Tunde Bello", "producer": "Ann Roy", "year": "2022", "rating": "8.1", "duration_minutes": "45"}, {"title": "Salt Roads", "genre": "History", "host": "Ivy Chen", "producer": "Ken Ito", "year": "2021", "rating": "8.1", "duration_minutes": "45"}], "answer": "How about Dust and Empires, or The Long Siege?"}
  cases:
    answered: ["Who is the host and what genre is it?", "What year did it come out?", "What's it rated?", "Tell me the name of the producer of that podcast.", "I've heard those already. What others can you recommend?", "Suggest me something different.", "Give me a few more.", "Have you found any other podcasts?", "Neither appeals to me, keep looking.", "Do you have more suggestions?", "Let me hear some other ones", "What kind of podcast is The Long Siege?", "When was Dust and Empires released?", "Which has the best rating?", "What about the rest?", "I don't like these. Find more."]
    changed: [["Anything else? I'm in the mood for Comedy.", {"genre": "Comedy"}], ["Find other ones hosted by Dana O'Hara.", {"host": "Dana O'Hara"}], ["I like the science genre, what else do you have?", {"genre": "Science"}], ["Look for something with host Raj Patel and producer Lena Marsh.", {"host": "Raj Patel", "producer": "Lena Marsh"}], ["Got any True Crime podcasts?", {"genre": "True Crime"}], ["Any others by host Ivy Chen?", {"host": "Ivy Chen"}], ["I'd enjoy a Sports podcast more, could you search for one?", {"genre": "Sports"}]]
    partial: ["Comedy ones that are under ten episodes", "Something by host Raj Patel with transcripts"]
    new_question: ["How many episodes are there?", "Who was the guest last week?", "What awards has it won?", "Summarize the first episode.", "Thanks. What concerts are on this weekend?"]
    action: ["Play the second one.", "Subscribe me to Salt Roads.", "Start it on the kitchen speaker."]
    reply: ["Dust and Empires sounds right.", "Yeah, the first one."]
    other_tool: ["What does that genre mean?", "What is its definition?"]

- domain: surf report
  today: "2026-08-03"
  tools:
    - {"name": "get_surf", "description": "Gets the surf report of a beach on a date.", "parameters": {"type": "object", "required": ["beach"], "properties": {"beach": {"type": "string", "description": "Name of the beach"}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "How is the surf at Bells Beach?", "tool": "get_surf", "arguments": {"beach": "Bells Beach", "date": "2026-08-03"}, "result": [{"beach": "Bells Beach", "date": "2026-08-03", "wave_height": "2", "temperature": "14", "wind": "18", "humidity": "71", "rain_chance": "20", "uv": "3"}], "answer": "Waves of about 2 metres, with a water temperature of 14 degrees."}
  cases:
    answered: ["What's the wind speed going to be?", "How humid is it expected to be, and how windy?", "Tell me the humidity as well.", "Could you find out the wind for me too?", "Is it likely to rain?", "What about wind and UV that day?", "What date was that for?", "ok and the rain chance"]
    changed: [["What about on August 6th?", {"date": "2026-08-06"}], ["How does it look at Point Leo?", {"beach": "Point Leo"}], ["Thanks. Can you check Torquay, VIC on the 8th?", {"beach": "Torquay", "date": "2026-08-08"}], ["I see. What do you think about Lorne tomorrow?", {"beach": "Lorne", "date": "2026-08-04"}], ["Alright, tell me the surf for next Friday.", {"date": "2026-08-14"}], ["Not bad. How is the temperature in Apollo Bay?", {"beach": "Apollo Bay"}], ["Will it be windy on Wednesday?", {"date": "2026-08-05"}], ["Hmm, and what's it like for Jan Juc on 9th of August 2026?", {"beach": "Jan Juc", "date": "2026-08-09"}], ["Is it raining at Anglesea?", {"beach": "Anglesea"}]]
    partial: ["Tomorrow at dawn?", "Torquay at high tide"]
    new_question: ["When is high tide?", "Are there sharks?", "What about the lifeguards?", "Good. Find me a bus going there.", "What's the air pressure?"]
    refresh: ["Is it still like that?", "Has the wind dropped since?"]
    small_talk: ["Great, that is everything for today.", "Good to know, thanks a lot."]
    presentation: ["Give me that in feet and Fahrenheit.", "Sorry, what did you say the exact figure was?"]

- domain: dog groomers
  today: "2026-09-14"
  tools:
    - {"name": "find_groomers", "description": "Finds dog groomers in a city.", "parameters": {"type": "object", "required": ["city"], "properties": {"city": {"type": "string", "description": "City of the groomer"}, "service": {"enum": ["Bath", "Full Trim", "Nail Clipping"]}}}}
    - {"name": "book_groomer", "description": "Books a visit.", "parameters": {"type": "object", "required": [], "properties": {"groomer_name": {"type": "string", "description": "Name"}, "time": {"type": "string", "description": "Time"}, "date": {"type": "string", "format": "date"}}}, "read_only": false}
  rounds:
    - {"question": "Find a dog groomer in Tacoma.", "tool": "find_groomers", "arguments": {"city": "Tacoma"}, "result": [{"groomer_name": "Wag Works", "city": "Tacoma", "address": "18 Pine St", "phone_number": "253-555-0141", "rating": "4.4"}, {"groomer_name": "Fur Real", "city": "Tacoma", "address": "18 Pine St", "phone_number": "253-555-0141", "rating": "4.4"}], "answer": "Wag Works is in Tacoma."}
    - {"question": "Book them for Friday at 10.", "answer": "Please confirm: Wag Works, Friday at 10 am."}
    - {"question": "Yes.", "tool": "book_groomer", "arguments": {"groomer_name": "Wag Works", "time": "10:00", "date": "2026-09-18"}, "result": [{"groomer_name": "Wag Works", "time": "10:00", "date": "2026-09-18", "city": "Tacoma", "address": "18 Pine St", "phone_number": "253-555-0141", "rating": "4.4", "price": "65", "approximate_duration": "90", "has_parking": "True"}], "answer": "Your visit is booked."}
  cases:
    answered: ["Thanks! What will it cost me?", "How much is that going to be in total?", "Great, and where are they located?", "What city are they in? And what is their rating?", "Thank you, do they have parking?", "How much do I have to pay, and how long does it last?", "Yes, thanks. What's the street address?", "How are they rated?", "Cool. Give me the address and phone please."]
    new_question: ["Do they take cats?", "How much is a flea treatment?", "Good. What's my account balance?"]
    action: ["Move it to 11 please.", "Cancel that.", "Set a reminder for it too."]
    small_talk: ["Thanks so much, that's it from me.", "You've been a great help."]

- domain: storage units awaiting a go-ahead
  today: "2026-01-20"
  tools:
    - {"name": "find_units", "description": "Lists storage units in a city.", "parameters": {"type": "object", "required": ["city"], "properties": {"city": {"type": "string", "description": "City"}, "size": {"enum": ["Small", "Medium", "Large"]}}}}
  rounds:
    - {"question": "Storage units in Reno?", "tool": "find_units", "arguments": {"city": "Reno"}, "result": [{"facility_name": "SafeBox", "address": "4 Vine St", "phone": "775-555-0102", "monthly_price": "80", "size": "Medium", "has_elevator": "True"}, {"facility_name": "Keepers", "address": "4 Vine St", "phone": "775-555-0102", "monthly_price": "80", "size": "Medium", "has_elevator": "True"}], "answer": "SafeBox has a medium unit for $80 a month."}
    - {"question": "I will take it from February 1st.", "answer": "So that is a medium unit at SafeBox starting February 1st. Is that all correct?"}
  cases:
    reply: ["That's correct, and how much will it cost?", "Yep, do they have an elevator?", "Sounds good. Give me the phone number too.", "Perfect, thanks.", "Exactly.", "You have it right.", "That works for me. Where is it?", "No, make it the 3rd.", "All good, cheers", "It is. What's the price?", "Great, and their number?"]

- domain: wallet balances
  today: "2026-04-07"
  tools:
    - {"name": "get_balance", "description": "Gets the balance of a wallet.", "parameters": {"type": "object", "required": ["wallet_type"], "properties": {"wallet_type": {"enum": ["personal", "business", "travel"]}}}}
  rounds:
    - {"question": "How much is in my personal wallet?", "tool": "get_balance", "arguments": {"wallet_type": "personal"}, "result": [{"wallet_type": "personal", "balance": "1240.15"}], "answer": "You have $1,240 in your personal wallet."}
  cases:
    changed: [["And in the business one?", {"wallet_type": "business"}], ["Okay, how much do I have in travel?", {"wallet_type": "travel"}], ["Thanks. Please check my business wallet as well.", {"wallet_type": "business"}], ["Good. What about the balance of my travel wallet?", {"wallet_type": "travel"}], ["I see, I'd also like to know how much money is in business.", {"wallet_type": "business"}], ["Hmm, that's less than I thought. Show me travel.", {"wallet_type": "travel"}]]
    action: ["Send 200 to Priya.", "Great, move some money to business.", "Okay, I'd like to pay someone."]
    new_question: ["What were my last transactions?", "How much did I spend on food?", "What's the interest on it?", "How much is in my wife's?"]
    presentation: ["What is the exact amount?", "Give me the precise number, to the cent.", "How much did you say?"]
    refresh: ["A payment should have landed, how much is there now?", "What's my balance after that?"]
    small_talk: ["Okay, that's good to hear.", "Fine, nothing more for now."]

- domain: open mic listings
  today: "2026-10-05"
  tools:
    - {"name": "find_shows", "description": "Finds shows in a city.", "parameters": {"type": "object", "required": ["city", "category"], "properties": {"city": {"type": "string", "description": "City where the show is held"}, "category": {"enum": ["Comedy", "Poetry", "Jazz"]}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "Any comedy shows in Leeds?", "tool": "find_shows", "arguments": {"city": "Leeds", "category": "Comedy"}, "result": [{"show_name": "Laugh Cellar", "category": "Comedy", "subcategory": "Improv", "city": "Leeds", "venue": "The Wardrobe", "venue_address": "6 St Peters Sq", "date": "2026-10-08", "time": "20:00", "ticket_price": "12"}, {"show_name": "Mic Drop", "category": "Comedy", "subcategory": "Improv", "city": "Leeds", "venue": "Hyde Club", "venue_address": "6 St Peters Sq", "date": "2026-10-08", "time": "20:00", "ticket_price": "12"}], "answer": "I found 6. Laugh Cellar is at The Wardrobe on October 8th at 8 pm."}
  cases:
    answered: ["Where exactly is it being held?", "What type of show is that?", "How much are tickets?", "Are there any other shows I could go to?", "I'm not keen on that. Something else?", "Can you find me some more shows please", "Okay, what other things are happening?", "That's not for me. Look for others.", "And another?", "Interesting, but tell me about a different show.", "Maybe. What are my alternatives?", "Is there some other show you could suggest?", "I want more options.", "What time is it and what is the venue address?"]
    changed: [["What else is on? Something on the 10th.", {"date": "2026-10-10"}], ["Can you find other shows in York?", {"city": "York"}], ["I'd prefer jazz. Anything on Saturday?", {"category": "Jazz", "date": "2026-10-10"}], ["Anything else? Look for poetry shows around Sheffield on October 12th.", {"category": "Poetry", "city": "Sheffield", "date": "2026-10-12"}], ["Is there anything in Hull instead?", {"city": "Hull"}], ["I am free on the 9th, find me something then.", {"date": "2026-10-09"}], ["Any other ones happening tomorrow?", {"date": "2026-10-06"}], ["I changed my mind, I really want to see a jazz show near New Malden.", {"category": "Jazz", "city": "New Malden"}]]
    partial: ["Jazz in York with free entry", "Poetry shows suitable for kids", "On the 10th, somewhere wheelchair accessible"]
    new_question: ["Is there an age limit?", "Who is headlining?", "Sounds fun. Find me a place to stay nearby.", "How far is the venue from the station?", "List the performers in a table."]
    action: ["Get me 3 tickets.", "I want to buy tickets for it.", "That's the one, book it."]
    ambiguous: []

- domain: repair counts, two regions fetched
  today: "2026-06-15"
  tools:
    - {"name": "count_repairs", "description": "Counts repair jobs.", "parameters": {"type": "object", "required": [], "properties": {"month": {"type": "string", "description": "YYYY-MM"}, "region": {"enum": ["North", "Central", "South"]}, "state": {"enum": ["Resolved", "Pending", "Escalated"]}}}, "aliases": {"region": {"North": ["北區"], "Central": ["中區"], "South": ["南區"]}, "state": {"Resolved": ["已解決", "解決"], "Pending": ["待處理"], "Escalated": ["已升級"]}}}
  rounds:
    - {"question": "五月北區有幾件維修", "tool": "count_repairs", "arguments": {"month": "2026-05", "region": "North"}, "result": 412, "answer": "412 件。"}
    - {"question": "南區呢", "tool": "count_repairs", "arguments": {"month": "2026-05", "region": "South"}, "result": 287, "answer": "南區 287 件。"}
  cases:
    answered: ["北區比南區多幾件", "南區比北區少多少 %", "北區跟南區差多少", "哪一區比較多", "兩邊合計幾件", "北區是南區的幾倍", "北区和南区一共多少", "How many more did North have than South?", "What's the difference between the two?", "North and South combined?", "Which of them is higher?", "By what percent is North above South?", "把北區跟南區比較一下", "跟北區比呢", "compare it with North"]
    changed: [["那北區呢", {"region": "North"}], ["回到北區", {"region": "North"}], ["back to North please", {"region": "North"}], ["北區剛剛是多少", {"region": "North"}], ["中區呢", {"region": "Central"}], ["其中已解決的有幾件", {"state": "Resolved"}], ["那裡面待處理的呢？", {"state": "Pending"}], ["How many of them are pending?", {"state": "Pending"}], ["四月的給我看看好不好", {"month": "2026-04"}], ["不限區域", {"region": null}], ["all regions please", {"region": null}]]
    partial: ["中區 冷氣的", "四月 保固內的", "Central, warranty jobs only", "待處理 超過三天的", "中區 週末的"]
    new_question: ["北區比南區多的原因是什麼", "北區跟南區的滿意度差多少", "那東區呢", "那離島咧", "謝啦 那安裝呢", "南區比東區多幾件", "平均處理幾天", "北區的技師有幾位", "which region has more technicians"]
    presentation: ["用英文寫", "改成日文", "畫個長條圖", "兩區做成表格", "剛才說幾件", "你說多少來著", "what was that number again", "整理成兩點給我"]
    ambiguous: ["另一個咧"]
    small_talk: ["好的謝謝你", "嗯嗯 知道了"]

- domain: web traffic, two months fetched
  today: "2026-09-10"
  tools: []
  rounds:
    - {"question": "visits to the blog in July", "tool": "site_stats", "arguments": {"section": "blog", "month": "2026-07"}, "result": {"visits": 52140, "signups": 311, "top_source": "Organic Search"}, "answer": "About 52,000 visits."}
    - {"question": "and August?", "tool": "site_stats", "arguments": {"section": "blog", "month": "2026-08"}, "result": {"visits": 61302, "signups": 298, "top_source": "Paid Social"}, "answer": "61,300 visits, led by Paid Social."}
  cases:
    answered: ["how much higher is August than July", "July vs August signups", "what's the change between the two months", "add both months together", "which month had more signups", "八月比七月多多少", "七月跟八月的註冊數差幾個", "what was the top source in July", "signups?", "兩個月總共多少", "and the top source again?"]
    changed: [["July again please", {"month": "2026-07"}], ["go back to July", {"month": "2026-07"}], ["June too", {"month": "2026-06"}], ["六月的數字也給我瞧瞧", {"month": "2026-06"}]]
    partial: ["June, mobile only", "六月 新訪客的", "June from Canada"]
    other_tool: ["what's its definition", "那它是什麼意思", "它的定義呢", "那它怎麼定義", "what does it mean", "how is that defined?", "Paid Social 是指什麼", "what counts as Paid Social", "那这个是啥意思", "and what is the definition of that?", "它代表什麼"]
    new_question: ["how many signups came from email", "what was the bounce rate", "how many visits did the pricing page get", "which posts did best", "what was the worst source", "top source for the shop?", "is the site down", "ok thanks, is checkout working", "summarise the campaign brief", "put the newsletter stats in a table", "how many signups cancelled", "who wrote the top post"]
    presentation: ["turn it into a slack update", "draw that as a chart", "write it up as a note for the team", "exact numbers pls, no rounding", "make it a ticket comment", "less words", "as a haiku lol", "make it sound upbeat for linkedin"]
    ambiguous: ["and that other one?", "do the other too"]
