- domain: bicycle hire
  today: "2026-05-28"
  tools:
    - name: find_bike_hire
      description: Finds bicycles for hire.
      read_only: true
      parameters: {type: object, required: [near, hire_day], properties: {near: {type: string, description: Place to start from}, hire_day: {type: string, description: Date as YYYY-MM-DD}, bike_kind: {type: string, description: Kind of bicycle}, how_many: {type: string, description: Number of bicycles}}}
    - name: reserve_bikes
      description: Reserves bicycles at a shop.
      read_only: false
      parameters: {type: object, required: [shop, how_many], properties: {shop: {type: string, description: Name of the shop}, how_many: {type: string, description: Number of bicycles}}}
  rounds:
    - question: Me and my girlfriend want to rent two city bikes near Vondelpark on Saturday.
      tool: find_bike_hire
      arguments: {near: Vondelpark, hire_day: "2026-05-30", bike_kind: city bike, how_many: "2"}
      result:
        - {shop: Pedal Piet, shop_street: Overtoom 211, walk_minutes: "4", day_price_eur: "14", deposit_eur: "50", helmet_included: "false", lock_included: "true", gears: "3", brake_type: coaster, return_by: "18:00", bikes_in_stock: "9"}
        - {shop: Tulip Cycles, shop_street: Van Baerlestraat 40, walk_minutes: "9", day_price_eur: "17", deposit_eur: "0", helmet_included: "true", lock_included: "true", gears: "7", brake_type: hand, return_by: "21:00", bikes_in_stock: "2"}
        - {shop: Budget Fiets, shop_street: Kinkerstraat 95, walk_minutes: "15", day_price_eur: "9", deposit_eur: "100", helmet_included: "false", lock_included: "false", gears: "1", brake_type: coaster, return_by: "17:00", bikes_in_stock: "22"}
      answer: Pedal Piet has them for 14 euros per bike for the day.
  cases:
    presentation: ["Can you do a quick overview with the nearest shop first?", "Sorry my English is not so good, more easy please.", "Repeat me the name and price only."]
    answered: ["Until when we have to bring them back?", "They give also something for the head?", "Okay nice. We must leave some money as guarantee?", "It is far to walk from the park?", "How many speeds have these bikes?", "And a lock is coming with it?", "You know some other shop?", "So for both of us how much it makes?", "Which one lets us keep them the latest?", "I want hand brakes. Some of these shops has it?", "What is the direction of the shop, I mean the address?", "They have enough bikes there for us?", "Give me one more option, this I don't like so much."]
    small_talk: ["Perfect, she will be very happy.", "Thanks you, very gentle.", "Okay, see you another time."]
    refresh: ["A big group just went in that shop. They still have bikes?", "Make again the same search please.", "I want be sure the stock is of right now."]
    changed: [["There is other options with a tandem? Only one of course.", {bike_kind: tandem, how_many: "1"}], ["Saturday will rain, so better we look Sunday.", {hire_day: "2026-05-31"}], ["Search something else close to Centraal Station.", {near: Centraal Station}], ["We are lazy, we prefer electric bike.", {bike_kind: electric bike}], ["Two friends come also, so four bikes.", {how_many: "4"}], ["And tomorrow, starting from Amstelpark?", {hire_day: "2026-05-29", near: Amstelpark}], ["Is not important the type, show whatever bike.", {bike_kind: null}], ["Find other shops, in Haarlem, with racing bike.", {near: Haarlem, bike_kind: racing bike}]]
    partial: ["Look for Sunday a shop that brings the bikes to our hotel.", "I need a mountain bike with frame for a man of two metres."]
    other_tool: ["What is a coaster brake? I never heard this."]
    new_question: ["How much it is for only three hours?", "From what hour we can take them?", "What happens if somebody steals the bike?", "They have baskets on the front?", "How much costs to rent the helmet extra?", "Good. Now tell me a nice route to the windmills.", "Also I search a place for pancakes near there.", "The deposit can be with credit card?", "Okay thanks. How I go from the airport to the centre?"]
    action: ["It is good, reserve the two bikes there.", "We take the ones of Tulip Cycles.", "Send the location to my girlfriend."]
    ambiguous: ["And near the other park?", "How about those different ones?"]

- domain: takeaway delivery
  today: "2026-03-06"
  tools:
    - name: search_delivery_dishes
      description: Finds dishes that can be delivered.
      read_only: true
      parameters: {type: object, required: [dish, deliver_to], properties: {dish: {type: string, description: Food that is wanted}, deliver_to: {type: string, description: Neighbourhood for the delivery}, diet: {enum: [vegan, halal, gluten_free], description: Dietary need}, kitchen_name: {type: string, description: A particular restaurant}}}
    - name: order_delivery
      description: Orders food for delivery.
      read_only: false
      parameters: {type: object, required: [kitchen_name, dish, portions], properties: {kitchen_name: {type: string, description: Name of the restaurant}, dish: {type: string, description: Food to order}, portions: {type: string, description: Number of portions}}}
  rounds:
    - question: I am craving pad thai. Who delivers to Astoria?
      tool: search_delivery_dishes
      arguments: {dish: pad thai, deliver_to: Astoria}
      result:
        - {kitchen_name: Lemongrass Lane, dish_price: "14.50", delivery_fee: "2.99", minimum_order: "20", eta_minutes: "35", contains_peanuts: "true", spice_level: mild, calories: "840", hygiene_grade: A, diner_rating: "4.6"}
        - {kitchen_name: Bangkok Window, dish_price: "12.00", delivery_fee: "4.50", minimum_order: "10", eta_minutes: "55", contains_peanuts: "true", spice_level: hot, calories: "910", hygiene_grade: B, diner_rating: "4.2"}
      answer: Lemongrass Lane does it for 14.50.
    - question: Order two portions from them.
      answer: That is two pad thai from Lemongrass Lane, delivered to your home in Astoria. Can I place the order?
  cases:
    presentation: ["Go over my order one more time for me.", "Itemize that, please.", "I zoned out, what were you asking?"]
    answered: ["Wait, are there nuts in it? Peanuts, I mean.", "How long before it would get here?", "Is it going to burn my mouth?", "What do they charge to bring it?", "Does two portions get me over their minimum?", "How fattening is one serving?", "Is their kitchen clean, according to the inspection?", "Hold on, who else had pad thai?", "What is the food plus delivery all together?", "Would the second place be quicker?"]
    small_talk: ["My stomach is growling so loudly."]
    refresh: ["It started pouring outside. Is the delivery estimate the same now?", "Look those up again real quick, happy hour just began."]
    changed: [["Hmm, wait. Who has green curry?", {dish: green curry}], ["Before ordering, see if there is a vegan version anywhere.", {diet: vegan}], ["First check who delivers it to Sunnyside, I may go to my sister's.", {deliver_to: Sunnyside}], ["Let me look at other things, like halal fried chicken.", {dish: fried chicken, diet: halal}], ["Does Siam Corner have it? Check them first.", {kitchen_name: Siam Corner}], ["Pause that and search for gluten free pizza.", {dish: pizza, diet: gluten_free}], ["What do you get for pho in Jackson Heights?", {dish: pho, deliver_to: Jackson Heights}]]
    partial: ["First see if there is a kosher one around.", "Look for ramen that comes in plastic free packaging."]
    other_tool: ["How does the city decide on those hygiene grades?"]
    new_question: ["Does it have shellfish in it?", "How much are their spring rolls?", "How many grams of protein is that?", "Do I have any coupons I could use?", "Until what time do they take orders?", "While I think, find me a sitcom to watch.", "What did I order last Friday?"]
    action: ["Also save this restaurant as a favorite.", "Request 15 dollars from my roommate for her half."]
    reply: ["You can, yes.", "Place it, I am starving.", "No, make that three portions.", "Sounds right. When will it show up?", "No, I will cook something after all.", "Yes please, and how much is the total?", "All good, thanks a bunch.", "No, it should go to my office."]
    ambiguous: ["Is it cheaper with the usual?"]

- domain: massage and spa
  today: "2026-09-24"
  tools:
    - name: find_spa_treatments
      description: Finds spa treatments with free slots.
      read_only: true
      parameters: {type: object, required: [treatment_name, city, on_date], properties: {treatment_name: {type: string, description: Kind of treatment}, city: {type: string, description: City of the spa}, on_date: {type: string, description: Date as YYYY-MM-DD}, minutes: {enum: ["30", "60", "90"], description: Length of the treatment}}}
    - name: book_treatment
      description: Books a treatment.
      read_only: false
      parameters: {type: object, required: [spa_name, on_date, at_time], properties: {spa_name: {type: string, description: Name of the spa}, on_date: {type: string, description: Date as YYYY-MM-DD}, at_time: {type: string, description: Time as HH:MM}}}
  rounds:
    - question: My back is in knots. Can I get a shiatsu in Vancouver this Saturday?
      tool: find_spa_treatments
      arguments: {treatment_name: shiatsu, city: Vancouver, on_date: "2026-09-26"}
      result:
        - {spa_name: Still Water Spa, free_slot: "14:00", minutes: "60", price_cad: "115"}
        - {spa_name: Kitsilano Bodyworks, free_slot: "10:30", minutes: "90", price_cad: "150"}
      answer: Still Water Spa has an opening at 2 pm.
    - question: Two o'clock is perfect, please book it.
      tool: book_treatment
      arguments: {spa_name: Still Water Spa, on_date: "2026-09-26", at_time: "14:00"}
      result:
        - {confirmation_code: "SW4092", spa_name: Still Water Spa, on_date: "2026-09-26", at_time: "14:00", minutes: "60", therapist: Naomi, price_cad: "115", pay_when: at the spa, arrive_early_minutes: "15", free_cancel_until: "2026-09-25 14:00", sauna_access: "true", robe_provided: "true", spa_address: 655 West Broadway, spa_phone: "604-555-0181"}
      answer: You are booked at Still Water Spa on Saturday at 2 pm.
  cases:
    presentation: ["Would you restate that with the full date rather than just Saturday?", "Shrink it down so it fits on a sticky note.", "I would love to have that in Cantonese too."]
    answered: ["Lovely. Who is going to be working on me?", "Have I been charged, or do I settle up there?", "What is the last moment I can back out for free?", "May I use the sauna while I am there?", "Should I get there ahead of time?", "Do I need to pack my own bathrobe?", "Thanks so much. Could I have their location and a phone number?", "What time will I be done?", "How much was it again? I do not think you said.", "Is there a confirmation code I should keep?", "Was the session at the other spa longer?", "Is it a full hour?"]
    small_talk: ["I feel more relaxed already.", "You are a lifesaver, truly.", "Nothing further, enjoy your day."]
    refresh: ["Check Saturday's shiatsu openings again, maybe an earlier one has appeared.", "Could you repeat the spa search to get the current slots?"]
    changed: [["Wonderful. Can you also look for a facial that day?", {treatment_name: facial}], ["My husband is jealous. What openings are there on Sunday?", {on_date: "2026-09-27"}], ["Search for the same thing in Burnaby for my mom.", {city: Burnaby}], ["Are there any half hour ones to be found?", {minutes: "30"}], ["Now look for a 90 minute hot stone massage in Whistler on October 10th.", {minutes: "90", treatment_name: hot stone massage, city: Whistler, on_date: "2026-10-10"}], ["I would like to see what is open exactly two weeks after that.", {on_date: "2026-10-10"}], ["What about reflexology, is anybody offering it tomorrow?", {treatment_name: reflexology, on_date: "2026-09-25"}]]
    partial: ["Look for a two hour session on Sunday.", "Find a pedicure where they come to my apartment."]
    other_tool: ["Where does shiatsu originally come from, and what is the idea behind it?"]
    new_question: ["What is the fee if I cancel after the deadline?", "Is Naomi a registered therapist?", "Do they have a swimming pool as well?", "Is the tip included in the price?", "What is the address of Kitsilano Bodyworks?", "Great. I would like a sushi place for afterwards.", "Will my benefits plan reimburse this?", "Thank you. Is there a yoga studio in that neighborhood?", "Do they validate parking?"]
    action: ["Let them know that I am allergic to lavender.", "Block that hour off in my schedule.", "Switch me over to the 10:30 at the other spa."]
    ambiguous: ["Could I get the other treatment too?", "Is she going to be there as well, the one from before?"]

- domain: guided walking tours
  today: "2026-10-06"
  tools:
    - name: search_guided_tours
      description: Finds guided tours in a city.
      read_only: true
      parameters: {type: object, required: [destination], properties: {destination: {type: string, description: City to visit}, theme: {type: string, description: Subject of the tour}, guide_language: {type: string, description: Language of the guide}, child_friendly: {enum: ["True", "False"], description: Whether it suits children}}}
    - name: join_tour
      description: Books places on a tour.
      read_only: false
      parameters: {type: object, required: [tour_name, places], properties: {tour_name: {type: string, description: Name of the tour}, places: {type: string, description: Number of people}}}
  rounds:
    - question: I will be in Prague for some days and want a history tour.
      tool: search_guided_tours
      arguments: {destination: Prague, theme: history}
      result:
        - {tour_name: Alchemists and Kings, meeting_point: Powder Tower, daily_start: "10:00", duration_hours: "3", distance_km: "4.5", adult_price_czk: "650", child_friendly: "True", wheelchair_ok: "False", guide_language: English, score: "4.8"}
        - {tour_name: Velvet Revolution Walk, meeting_point: Wenceslas statue, daily_start: "14:00", duration_hours: "2", distance_km: "2.5", adult_price_czk: "500", child_friendly: "False", wheelchair_ok: "True", guide_language: English, score: "4.9"}
        - {tour_name: Old Town Basics, meeting_point: Astronomical Clock, daily_start: "11:30", duration_hours: "1.5", distance_km: "2", adult_price_czk: "0", child_friendly: "True", wheelchair_ok: "True", guide_language: English, score: "4.3"}
        - {tour_name: Castle at Dusk, meeting_point: Malostranska metro, daily_start: "17:30", duration_hours: "2.5", distance_km: "3.8", adult_price_czk: "720", child_friendly: "True", wheelchair_ok: "False", guide_language: German, score: "4.6"}
        - {tour_name: Vysehrad Legends, meeting_point: Tabor Gate, daily_start: "09:00", duration_hours: "2", distance_km: "3", adult_price_czk: "450", child_friendly: "True", wheelchair_ok: "False", guide_language: English, score: "4.5"}
      answer: I have five tours. What would you say to Alchemists and Kings?
  cases:
    presentation: ["Name them all in a numbered list, please.", "Describe it again but with more enthusiasm.", "The what and Kings? Please repeat."]
    answered: ["Where does the group gather?", "Is it a lot of walking? My knees are not what they were.", "Would it be suitable to bring the grandchildren?", "Is there an entry price for that?", "In what language does the guide speak?", "At which hour does it set off, and how long does it take?", "Alchemy is not my thing. What is the next one?", "Is one of these free of charge?", "Which ones can be done in a wheelchair?", "Any further suggestions?", "Would I be finished by lunchtime, say one o'clock?"]
    small_talk: ["Everybody tells me that Prague is a magical city."]
    refresh: ["The winter schedule started today, I think. Are those times still accurate?", "Go and get that list of tours again."]
    changed: [["What other tours exist? I am fond of street food.", {theme: street food}], ["We go on to Brno afterwards, so look there too.", {destination: Brno}], ["Can you find some that are given in Italian?", {guide_language: Italian}], ["Something different please, about ghosts and okay for kids.", {theme: ghosts, child_friendly: "True"}], ["It need not be history, show me tours of every subject.", {theme: null}], ["Search for architecture walks in Cesky Krumlov.", {theme: architecture, destination: Cesky Krumlov}], ["My friend would like a beer tour in Russian.", {theme: beer, guide_language: Russian}]]
    partial: ["Find a photography tour with no more than five people in the group.", "I want one in Olomouc that goes by horse carriage."]
    other_tool: ["What was the Velvet Revolution?"]
    new_question: ["What do children pay?", "At which spot does the tour end?", "Does it go ahead when it rains?", "What is the name of our guide?", "Is there a toilet break along the way?", "I still have no hotel there. Can you find me one?", "How do I get to the Powder Tower by tram?"]
    action: ["Book two places on Castle at Dusk.", "Send the meeting points to my phone."]
    reply: ["I would say that sounds fascinating.", "Yes, that is right up my street.", "No, I do not think so.", "Good choice, I am pleased with that.", "Oh, that will be fun. Thank you!", "I will pass on it."]
    ambiguous: ["Is there one like the tour we did abroad?"]

- domain: airport parking
  today: "2026-07-14"
  tools:
    - name: search_airport_parking
      description: Finds car parks at an airport.
      read_only: true
      parameters: {type: object, required: [airport, leave_car, fetch_car], properties: {airport: {type: string, description: Name of the airport}, leave_car: {type: string, description: First day as YYYY-MM-DD}, fetch_car: {type: string, description: Last day as YYYY-MM-DD}, parking_type: {enum: [self_park, valet], description: Who parks the car}, covered: {enum: ["true", "false"], description: Whether the space has a roof}}}
    - name: prebook_space
      description: Books a parking space.
      read_only: false
      parameters: {type: object, required: [lot_name, number_plate], properties: {lot_name: {type: string, description: Name of the car park}, number_plate: {type: string, description: Registration of the car}}}
  rounds:
    - question: I have to leave my car at Gatwick from the 1st to the 9th of August.
      tool: search_airport_parking
      arguments: {airport: Gatwick, leave_car: "2026-08-01", fetch_car: "2026-08-09"}
      result:
        - {lot_name: Maple Long Stay, total_gbp: "96", shuttle_every_minutes: "15", transfer_minutes: "10", keep_your_keys: "true", cctv: "true", height_limit_m: "2.4", amendable: "true", postcode: RH6 0NN, security_award: Park Mark}
      answer: Maple Long Stay would be 96 pounds.
    - question: And what if I went from Stansted?
      tool: search_airport_parking
      arguments: {airport: Stansted, leave_car: "2026-08-01", fetch_car: "2026-08-09"}
      result:
        - {lot_name: Orchard Park and Fly, total_gbp: "78", shuttle_every_minutes: "20", transfer_minutes: "14", keep_your_keys: "false", cctv: "true", height_limit_m: "2.1", amendable: "false", postcode: CM24 1RW, security_award: Park Mark}
        - {lot_name: Terminal Green, total_gbp: "149", shuttle_every_minutes: "10", transfer_minutes: "4", keep_your_keys: "true", cctv: "true", height_limit_m: "2.0", amendable: "true", postcode: CM24 1QW, security_award: none}
      answer: At Stansted, Orchard Park and Fly is 78 pounds.
  cases:
    presentation: ["Stick the Gatwick and Stansted results together in one grid.", "Just the bottom line, if you would.", "Sorry, was that seventy or seventeen? Say it again.", "Word it so I can forward it to my brother-in-law."]
    answered: ["How often does the bus come round?", "Right. Do I have to hand my keys over?", "Are there cameras watching the cars?", "My van is 2.2 metres tall. Will it get in there?", "What do I type into the satnav?", "Can I alter the dates after booking that one?", "So which airport is cheaper, and by how much?", "Is that the only car park at Stansted you found?", "How long is the ride to the terminal?", "What was the Gatwick one called again?", "Fair enough. What does that work out at per night?", "Which of all three gets me to the plane fastest?"]
    small_talk: ["Blimey, nearly as dear as the flight.", "Ta very much, that helps.", "Righto, I will have a word with the wife."]
    refresh: ["They say it creeps up each time you look. Has it gone up?", "Run Stansted through again, same dates.", "Is that space still going at this point?"]
    changed: [["Now try Luton for me.", {airport: Luton}], ["We are back on the 12th, not the 9th.", {fetch_car: "2026-08-12"}], ["Any others where they do valet?", {parking_type: valet}], ["I would want it under a roof, so search for that.", {covered: "true"}], ["Back to Gatwick, but dropping it off on July 31st.", {airport: Gatwick, leave_car: "2026-07-31"}], ["What if the entire trip was a week later?", {leave_car: "2026-08-08", fetch_car: "2026-08-16"}], ["Have a look at London City, covered, and I park it myself.", {airport: London City, covered: "true", parking_type: self_park}], ["Suppose we came home a day sooner.", {fetch_car: "2026-08-08"}]]
    partial: ["Find one at Heathrow where they charge an electric car.", "Try Luton with a hotel night thrown in."]
    other_tool: ["What is this Park Mark thing when it is at home?"]
    new_question: ["What time is the first shuttle in the morning?", "What do they charge if my flight home is delayed?", "Have any cars been broken into there?", "How long is the drive from Ipswich?", "How wide are the spaces?", "Right you are. What would a taxi there and back cost instead?", "Cheers. Now I need a lounge at the airport.", "Which airlines fly from there to Alicante?", "Have they got a phone number?"]
    action: ["That will do. Book it for plate KX19 TRV.", "Grab me the Gatwick space.", "Nudge me on Friday to sort this out."]
    ambiguous: ["What about with the other car?", "And if we do it like last summer?"]

- domain: cookery workshops
  today: "2026-02-03"
  tools:
    - name: find_cookery_workshops
      description: Finds one day cooking classes.
      read_only: true
      parameters: {type: object, required: [topic, city], properties: {topic: {type: string, description: What is cooked}, city: {type: string, description: City of the class}, class_date: {type: string, description: Date as YYYY-MM-DD}, skill: {enum: [novice, confident, expert], description: Skill of the cook}}}
    - name: book_workshop
      description: Books places in a class.
      read_only: false
      parameters: {type: object, required: [workshop_title, attendees], properties: {workshop_title: {type: string, description: Title of the class}, attendees: {type: string, description: Number of people}}}
  rounds:
    - question: I would like to learn bread baking somewhere in Melbourne.
      tool: find_cookery_workshops
      arguments: {topic: bread baking, city: Melbourne}
      result:
        - {workshop_title: Sourdough from Scratch, class_date: "2026-02-14", start_time: "10:00", hours_long: "4", chef: Tomasz Wilk, studio_address: 31 Smith Street Fitzroy, cost_per_head: "160", lunch_provided: "true", take_home: one loaf and a levain, spots_left: "2"}
        - {workshop_title: Flatbreads of the World, class_date: "2026-02-21", start_time: "13:00", hours_long: "3", chef: Samira Aziz, studio_address: 9 Sydney Road Brunswick, cost_per_head: "110", lunch_provided: "false", take_home: recipe booklet, spots_left: "8"}
      answer: Sourdough from Scratch is on February 14.
    - question: Book that for three people.
      tool: book_workshop
      arguments: {workshop_title: Sourdough from Scratch, attendees: "3"}
      result:
        - {booking_status: failed, failure_reason: only 2 spots left, amount_charged: "0"}
      answer: Sorry, I could not book three places. Should I book two instead?
  cases:
    presentation: ["I do not follow. Explain that in another way.", "Put that into a message I can send to my two sisters.", "Once more, and a little louder."]
    answered: ["Why did it not go through?", "Was any money taken from me?", "Would the flatbread class have room for all three?", "What would it cost for the two?", "Do we get to bring anything home?", "Will they give us a meal?", "Who runs the class?", "Is there a different workshop that you found?", "How much of the day does it take up?", "Where is the studio, and when would we start?"]
    small_talk: ["Oh dear, everyone wants to bake these days."]
    refresh: ["Maybe somebody has pulled out by now. Look at the class list again.", "The studio told me they opened extra spots. Can you search once more?"]
    changed: [["Are there bread classes in Geelong that we could try?", {city: Geelong}], ["Let me see what there is for pasta making.", {topic: pasta making}], ["Search what else is running on the 28th.", {class_date: "2026-02-28"}], ["Could you find a dumplings class for a novice?", {topic: dumplings, skill: novice}], ["Look for other workshops, cake decorating on March 7th.", {topic: cake decorating, class_date: "2026-03-07"}], ["We have baked for years, so check the expert classes.", {skill: expert}]]
    partial: ["Find a pastry class that we can follow online.", "Look for one in Ballarat where a ten year old may join."]
    other_tool: ["What on earth is a levain?"]
    new_question: ["Do they keep a waiting list?", "What is served for the lunch?", "Could the third person just come and watch?", "Which bakery did Tomasz train at?", "Should we bring aprons?", "Never mind baking for a second, find a high tea for three.", "What will the temperature be on the 14th?"]
    action: ["Book all three of us into the flatbreads one.", "Email the chef and ask for an exception."]
    reply: ["Yes, two is better than nothing.", "No, it is all of us or none.", "Alright, do that. What do I owe then?", "Just book one, for me.", "Please try with two, yes.", "No, leave it. Thanks for trying.", "Okay then."]
    ambiguous: ["What about the place she was talking about?"]
