- domain: rail tickets
  today: "2026-05-18"
  tools:
    - name: query_rail_times
      description: Finds trains between two towns.
      read_only: true
      parameters: {type: object, required: [board_at, get_off_at, journey_date], properties: {board_at: {type: string, description: Town of departure}, get_off_at: {type: string, description: Town of arrival}, journey_date: {type: string, description: Date as YYYY-MM-DD}, not_before: {type: string, description: Earliest departure as HH:MM}, coach_class: {enum: [standard, first], description: Class of travel}}}
    - name: issue_rail_ticket
      description: Buys train tickets.
      read_only: false
      parameters: {type: object, required: [service_id, passengers], properties: {service_id: {type: string, description: Id of the train}, passengers: {type: string, description: Number of passengers}}}
  rounds:
    - question: Please, I look for a train from Munich to Vienna on Thursday, after nine.
      tool: query_rail_times
      arguments: {board_at: Munich, get_off_at: Vienna, journey_date: "2026-05-21", not_before: "09:00"}
      result:
        - {service_id: "RX63", dep_time: "09:28", arr_time: "13:32", dep_platform: "12", price_per_adult_eur: "59.90", dining_car: "true", bike_spaces: "4", seats_remaining: "37", direct: "true"}
        - {service_id: "EC113", dep_time: "12:17", arr_time: "16:58", dep_platform: "9", price_per_adult_eur: "39.90", dining_car: "false", bike_spaces: "0", seats_remaining: "6", direct: "false"}
      answer: There is a train at 9:28 for 59.90 euros.
    - question: Very well, I want to buy for this train.
      answer: How many passengers will be travelling?
  cases:
    presentation: ["Excuse me, can you ask this in German?", "I did not understand the question. Please use other words.", "Write me the train data in one row, I want to copy it."]
    answered: ["One moment, from which platform it goes?", "It is possible to eat something warm in the train?", "Before that, when I am arriving in Vienna?", "Is there place for a bicycle?", "How many seats they still have?", "Wait, exists also a later train?", "This one goes without changing?", "How much time takes the journey?", "The price you said is for each adult or for all?", "What costs the midday train?"]
    small_talk: ["I like so much to travel by train."]
    refresh: ["Maybe it became sold out while we talk. Control it again please.", "They announce now a strike. Is this timetable still good?", "Load the connections one more time."]
    changed: [["Stop, show me first the trains on Friday.", {journey_date: "2026-05-22"}], ["I think better I go only until Linz. What is there?", {get_off_at: Linz}], ["Can you search other ones, after three in the afternoon?", {not_before: "15:00"}], ["How are the prices in first class?", {coach_class: first}], ["Look instead from Rosenheim, and on Wednesday.", {board_at: Rosenheim, journey_date: "2026-05-20"}], ["I can also wake up early, so remove the thing with nine o'clock.", {not_before: null}], ["Let me see before the opposite direction on the 24th.", {board_at: Vienna, get_off_at: Munich, journey_date: "2026-05-24"}]]
    partial: ["Search for Friday a train with sleeping compartment.", "I want connections to Graz which do not pass by Salzburg."]
    other_tool: ["What signifies the EC in the name of a train?"]
    new_question: ["On which platform it arrives?", "Pensioners get some reduction?", "What is on the menu of the dining car?", "How much I must pay for the bicycle?", "First I need to know the weather in Vienna for Thursday.", "Leave the train for now, find me an opera for that evening.", "Are there lockers for luggage in the station?"]
    action: ["Also order me a taxi to the station for half past eight.", "Send this timetable to my daughter."]
    reply: ["We are three persons.", "Only myself.", "Two, me and my wife.", "It will be for 4 adults, please.", "Just one ticket. Can I cancel it later?", "I do not know yet, leave it.", "Five of us in total, thanks."]
    ambiguous: ["And from the other station?"]

- domain: cinema showtimes
  today: "2026-12-02"
  tools:
    - name: whats_on_screen
      description: Finds films showing in cinemas.
      read_only: true
      parameters: {type: object, required: [town, show_day], properties: {town: {type: string, description: Town of the cinema}, show_day: {type: string, description: Date as YYYY-MM-DD}, film_kind: {type: string, description: Genre of film}, cinema_name: {type: string, description: A particular cinema}, projection: {enum: [standard, 3d, imax], description: Screen format}}}
    - name: buy_cinema_seats
      description: Buys seats for a showing.
      read_only: false
      parameters: {type: object, required: [film_title, seat_count], properties: {film_title: {type: string, description: Title of the film}, seat_count: {type: string, description: Number of seats}}}
  rounds:
    - question: I would like to go out and watch a comedy in Tucson tonight.
      tool: whats_on_screen
      arguments: {town: Tucson, show_day: "2026-12-02", film_kind: comedy}
      result:
        - {film_title: My Uncle the Mayor, cinema_name: Saguaro 8, cinema_address: 4100 East Speedway, start_time: "19:10", length_minutes: "104", age_certificate: PG-13, seat_price: "12.50", projection: standard, captioned: "true", critics_score: "81"}
        - {film_title: Two Left Feet, cinema_name: The Old Pueblo, cinema_address: 55 West Congress, start_time: "20:00", length_minutes: "92", age_certificate: R, seat_price: "10.00", projection: standard, captioned: "false", critics_score: "67"}
        - {film_title: Llama Drama, cinema_name: Saguaro 8, cinema_address: 4100 East Speedway, start_time: "17:30", length_minutes: "88", age_certificate: G, seat_price: "15.00", projection: 3d, captioned: "true", critics_score: "74"}
      answer: My Uncle the Mayor is on at Saguaro 8 at 7:10 pm.
  cases:
    presentation: ["Sort tonight's films by their starting time.", "Turn that into a fun invitation for my roommate.", "I was not paying attention, sorry. Run that by me again.", "Dilo en español, please."]
    answered: ["How long does that movie run?", "Sounds amusing. What does it cost to get in?", "Whereabouts is this theater?", "I am hard of hearing. Will the words be on the screen?", "Did the critics care for it?", "What is it rated, age-wise?", "I saw that already. What other comedies came up?", "Around what time would it be over?", "Is any of them shown in 3D?", "Which one would be fine for a six year old?", "Are those all the choices or do you have more?", "What would three tickets add up to?", "Okay. And who is showing Two Left Feet?"]
    small_talk: ["Ha, what a silly title.", "I am all set for now, I appreciate the help.", "I really could use a laugh today."]
    refresh: ["The theater said they reshuffled tonight's schedule. Please take another look.", "Is that showing definitely still on as of now?", "Pull the same showtimes anew."]
    changed: [["Find me some other movies. I am more in a horror mood.", {film_kind: horror}], ["Tonight is no good after all. What about Friday?", {show_day: "2026-12-04"}], ["Is there anything playing in Oro Valley?", {town: Oro Valley}], ["I would like a science fiction film in IMAX.", {film_kind: science fiction, projection: imax}], ["Can you check what Desert Star Cinema has?", {cinema_name: Desert Star Cinema}], ["Any kind of film will do, show me them all.", {film_kind: null}], ["Suggest something else, a documentary for tomorrow in Marana.", {film_kind: documentary, show_day: "2026-12-03", town: Marana}], ["My date dislikes comedies and asks for a thriller.", {film_kind: thriller}], ["Same thing for this coming Sunday, as a list.", {show_day: "2026-12-06"}]]
    partial: ["Look for a drama at a theater with reclining seats.", "Show me what is on tomorrow, anything but musicals."]
    other_tool: ["What is the official definition of PG-13?"]
    new_question: ["Who is starring in it?", "Give me the plot in one sentence.", "What score did ordinary viewers give it?", "How much is the ticket with a student card?", "Are there good seats left in the middle?", "Cool. I want to grab tacos beforehand, so find me a spot.", "What is the phone number for the box office?", "Thank you. Can you also check my credit card balance?", "Who directed the llama one?"]
    action: ["Let us go with that. Two seats, please.", "Get me four tickets to Llama Drama.", "Order me a ride to that theater."]
    ambiguous: ["Is the sequel to that other one playing?", "How about the place we went that time?"]

- domain: car hire
  today: "2026-06-22"
  tools:
    - name: search_hire_cars
      description: Finds cars for hire.
      read_only: true
      parameters: {type: object, required: [collect_city, collect_date, return_date], properties: {collect_city: {type: string, description: City where the car is collected}, collect_date: {type: string, description: First day as YYYY-MM-DD}, return_date: {type: string, description: Last day as YYYY-MM-DD}, body_style: {type: string, description: Kind of car}, gearbox: {enum: [manual, automatic], description: Transmission}}}
    - name: reserve_hire_car
      description: Reserves a hire car.
      read_only: false
      parameters: {type: object, required: [offer_id], properties: {offer_id: {type: string, description: Id of the offer}, full_cover: {enum: ["True", "False"], description: Whether to add full insurance}}}
  rounds:
    - question: I will need a car in Malaga from July 3rd until July 8th.
      tool: search_hire_cars
      arguments: {collect_city: Malaga, collect_date: "2026-07-03", return_date: "2026-07-08"}
      result:
        - {offer_id: "H-301", car_model: Seat Ibiza, body_style: hatchback, gearbox: manual, seats: "5", supplier: SolCar, collect_point: Airport arrivals hall, daily_rate_eur: "31", total_eur: "155", km_allowance: unlimited, fuel_policy: full to full, excess_eur: "900"}
        - {offer_id: "H-302", car_model: Toyota Corolla, body_style: saloon, gearbox: automatic, seats: "5", supplier: Costa Wheels, collect_point: Maria Zambrano station, daily_rate_eur: "44", total_eur: "220", km_allowance: 250 per day, fuel_policy: full to full, excess_eur: "600"}
      answer: How about a Seat Ibiza from SolCar at 31 euros a day?
  cases:
    presentation: ["Can you set out both offers in columns?", "Say that over, the line broke up.", "Express that rate per week rather than per day."]
    answered: ["What is the damage for the entire rental?", "Where do I go to fetch the car?", "Is it a stick shift?", "We plan on driving a lot. Is the distance capped?", "Will five people fit inside?", "What other vehicle can you offer me?", "How high is the excess?", "Is this a hatchback or a bigger type?", "Which company has the Toyota, and where is their desk?", "Of the two, which leaves me with less to pay if I crash?"]
    small_talk: ["I hope I remember how to drive on the right side!"]
    refresh: ["I got an email that prices went up overnight. Could you verify?", "Please redo this exact search, I have been away from the screen for a while."]
    changed: [["See if there is something else, I would like a convertible.", {body_style: convertible}], ["We are staying until the 11th now.", {return_date: "2026-07-11"}], ["What could I get if I picked it up in Seville?", {collect_city: Seville}], ["Search again for a minivan with automatic gears.", {body_style: minivan, gearbox: automatic}], ["Shift both of the dates two days later.", {collect_date: "2026-07-05", return_date: "2026-07-10"}], ["Are there other cars in Granada, from the 4th?", {collect_city: Granada, collect_date: "2026-07-04"}], ["We have much luggage, so look for an estate.", {body_style: estate}]]
    partial: ["Find an SUV that I can leave in Madrid at the end.", "Look in Marbella for firms that rent to a 20 year old."]
    other_tool: ["What is meant by full to full?", "I do not know the word excess in insurance. What is it?"]
    new_question: ["How big is the boot?", "What is the daily rate for a child seat?", "Does it run on petrol or diesel?", "Until what hour is their counter staffed?", "Is my Canadian licence accepted there?", "Next, could you look for a beach apartment for those days?", "I would like to know what sights there are around Malaga."]
    action: ["Reserve the Corolla for me, with full cover.", "Mail both quotes to my work address."]
    reply: ["That car will do the job.", "Yes, an Ibiza is plenty for us.", "No, I am not keen on it.", "Seems a fair deal, thanks.", "Fine by me.", "Nah, forget about the car."]
    ambiguous: ["Could I have it a bit different?"]

- domain: personal calendar
  today: "2026-09-15"
  tools:
    - name: read_agenda
      description: Lists the user's appointments on a day.
      read_only: true
      parameters: {type: object, required: [agenda_date], properties: {agenda_date: {type: string, description: Date as YYYY-MM-DD}, calendar_name: {enum: [personal, work, family], description: Which calendar}, keyword: {type: string, description: Word to look for in the title}}}
    - name: add_agenda_entry
      description: Adds an appointment.
      read_only: false
      parameters: {type: object, required: [entry_title, agenda_date, begins], properties: {entry_title: {type: string, description: Title of the entry}, agenda_date: {type: string, description: Date as YYYY-MM-DD}, begins: {type: string, description: Time as HH:MM}}}
  rounds:
    - question: Would you look at what I have in my personal calendar on Thursday?
      tool: read_agenda
      arguments: {agenda_date: "2026-09-17", calendar_name: personal}
      result:
        - {entry_title: Eye test, begins: "09:30", ends: "10:00", venue: Clearview Opticians on Mill Lane, with_whom: Mr. Okafor, reminder_minutes: "30", repeats: never}
        - {entry_title: Lunch, begins: "12:30", ends: "14:00", venue: The Walnut Tree, with_whom: Beatrice, reminder_minutes: "60", repeats: never}
        - {entry_title: Choir practice, begins: "18:45", ends: "20:30", venue: St Anne's hall, with_whom: Riverside Singers, reminder_minutes: "0", repeats: weekly}
      answer: You have three things on Thursday. The first is an eye test at 9:30.
  cases:
    presentation: ["Would you mind laying the day out as a timeline?", "My hearing aid was off, dear. What was that?", "Give it to me backwards, from evening to morning.", "Make it something I can print for the fridge."]
    answered: ["And what comes after that?", "Where is it that I have to go for it?", "Who am I having lunch with?", "I see. When will the eye test be finished?", "Do go on, tell me the rest.", "Is there a gap in that calendar between two and six?", "Does the choir come round every week?", "How far ahead will I be reminded about the first one?", "What is the last engagement of the day?", "Do any of them clash with each other?", "How many hours am I busy in all?", "Right. Whom am I seeing at the opticians?"]
    small_talk: ["What a busy bee I am.", "Thank you, I had clean forgotten about that.", "That will be all, good night to you."]
    refresh: ["Beatrice has just moved our lunch. What does it show now?", "I added something from my tablet, has it come through?", "Sync it and read Thursday to me afresh."]
    changed: [["And what have I got on Friday?", {agenda_date: "2026-09-18"}], ["Thank you. Now the same day in the family calendar.", {calendar_name: family}], ["Look at the Thursday of the following week.", {agenda_date: "2026-09-24"}], ["Is there anything in my work one tomorrow?", {calendar_name: work, agenda_date: "2026-09-16"}], ["Search the 30th for anything with the word birthday.", {agenda_date: "2026-09-30", keyword: birthday}], ["Do not limit it to the personal one, show all my calendars.", {calendar_name: null}], ["I muddled my days, I meant the day before.", {agenda_date: "2026-09-16"}], ["Could you check October 5th for me too?", {agenda_date: "2026-10-05"}]]
    partial: ["What is in my neighbour's shared calendar on Friday?", "Show Saturday's entries, but just those which I have not accepted yet."]
    other_tool: ["What is normally involved in an eye test?"]
    new_question: ["What is the telephone number of the opticians?", "How long does it take to walk from there to The Walnut Tree?", "Has Beatrice replied to my last message?", "When was my previous eye test?", "Shall I need an umbrella that day?", "Good. I should like to find a chiropodist as well.", "Which pieces are we singing at the practice?", "Splendid. Are there any plays on in town this weekend?", "How much will the test cost me?"]
    action: ["Put down tea with Norman at four that day.", "Take the choir off, I have a sore throat.", "Let Beatrice know I shall be ten minutes late."]
    ambiguous: ["And when is that other appointment of his?", "What about the day I mentioned to my son?"]

- domain: evening language courses
  today: "2026-08-25"
  tools:
    - name: find_language_courses
      description: Finds language courses for adults.
      read_only: true
      parameters: {type: object, required: [language, city], properties: {language: {type: string, description: Language to learn}, city: {type: string, description: City of the school}, stage: {enum: [beginner, intermediate, advanced], description: Level of the learner}, weekday: {type: string, description: Day of the week of the lessons}}}
    - name: enrol_student
      description: Enrols the user on a course.
      read_only: false
      parameters: {type: object, required: [course_code], properties: {course_code: {type: string, description: Code of the course}}}
  rounds:
    - question: I have always wished to learn Italian. Is there a beginner course in Glasgow?
      tool: find_language_courses
      arguments: {language: Italian, city: Glasgow, stage: beginner}
      result:
        - {course_code: "IT-101", school_name: Clyde Language House, weekday: Tuesday, lesson_start: "18:30", first_lesson: "2026-09-08", weeks_total: "10", fee_gbp: "180", tutor_name: Giulia Ferri, max_group_size: "12", places_open: "3", textbook_included: "yes", cefr_target: A1}
        - {course_code: "IT-115", school_name: West End Adult College, weekday: Thursday, lesson_start: "19:00", first_lesson: "2026-09-24", weeks_total: "14", fee_gbp: "210", tutor_name: Paolo Greco, max_group_size: "20", places_open: "11", textbook_included: "no", cefr_target: A1}
      answer: Clyde Language House runs one on Tuesday evenings. Do you want me to enrol you?
  cases:
    presentation: ["Just for fun, say that to me in Italian.", "Sum up the course in a few bullets.", "Beg your pardon, which school was that?"]
    answered: ["How much are they asking for it?", "Who would be teaching me?", "When does the term kick off?", "Must I buy the book separately?", "I get shy in crowds. How large can the class be?", "For how many weeks does it go on?", "Is it nearly full?", "Before I decide, is another school offering this?", "I finish work at six. At what time do lessons begin?", "Which course works out cheaper per week?"]
    small_talk: ["My grandmother was from Naples, she would be proud."]
    refresh: ["My colleague signed up a moment ago. How many places does that leave?", "Make sure this information is up to the minute, please."]
    changed: [["Do they have anything for Japanese?", {language: Japanese}], ["I did study a little at school, so maybe look at intermediate.", {stage: intermediate}], ["Are there other courses which meet on a Monday?", {weekday: Monday}], ["I am moving to Stirling soon. Search there instead.", {city: Stirling}], ["Find me something different, like British Sign Language on Saturday.", {language: British Sign Language, weekday: Saturday}], ["Show every level, please.", {stage: null}], ["My partner wants advanced Spanish in Paisley, what is there?", {stage: advanced, language: Spanish, city: Paisley}]]
    partial: ["Look for a French course that is one to one.", "I need one in Edinburgh that has childcare on site."]
    other_tool: ["What can a person do at this A1 level?"]
    new_question: ["At what time does each lesson end?", "Is Giulia a native speaker?", "Can the fee be paid in instalments?", "What is the title of the textbook?", "What is the street address of the school?", "Something unrelated, find me a gym near the city centre.", "How much are flights to Rome in the spring?"]
    action: ["Put my name down for the Thursday course at the college.", "Ask the school to post me a brochure."]
    reply: ["Yes, sign me up.", "Go on then, you only live once.", "No thanks, I am only browsing today.", "I do. Will they send me a welcome email?", "Absolutely, and tell me what I owe.", "I would rather sleep on it."]
    ambiguous: ["Do they teach the other language too?"]

- domain: home appliance shopping
  today: "2026-11-17"
  tools:
    - name: search_appliances
      description: Searches the shop's catalogue.
      read_only: true
      parameters: {type: object, required: [product_type], properties: {product_type: {type: string, description: Kind of product}, brand: {type: string, description: Maker}, price_ceiling: {type: string, description: Highest price in dollars}, condition: {enum: [new, refurbished], description: State of the item}}}
    - name: place_order
      description: Orders a product.
      read_only: false
      parameters: {type: object, required: [item_sku, units], properties: {item_sku: {type: string, description: Product code}, units: {type: string, description: How many to buy}}}
  rounds:
    - question: I am shopping for a cordless vacuum for under 300 dollars.
      tool: search_appliances
      arguments: {product_type: cordless vacuum, price_ceiling: "300"}
      result:
        - {item_sku: "V-5520", item_name: Breezo Glide, price_usd: "219", battery_minutes: "45", weight_lb: "5.6", filter_type: HEPA, color: teal}
        - {item_sku: "V-7710", item_name: Nordvik Stick Pro, price_usd: "289", battery_minutes: "60", weight_lb: "6.9", filter_type: foam, color: gray}
      answer: The Breezo Glide is 219 dollars.
    - question: I will take one of those.
      tool: place_order
      arguments: {item_sku: "V-5520", units: "1"}
      result:
        - {order_number: "884-20317", item_name: Breezo Glide, units: "1", sales_tax: "17.52", shipping_fee: "0", amount_charged: "236.52", paid_with: Visa ending 0092, expected_delivery: "2026-11-20", courier: ParcelHop, ship_to: 18 Juniper Way, return_window_days: "30", signature_needed: "false"}
      answer: Your order for the Breezo Glide has been placed.
  cases:
    presentation: ["Format that like a receipt.", "Could I get the order summary in plain everyday language?", "One more time please, the dog was barking."]
    answered: ["Awesome. When should I expect it at my door?", "What was the final amount with everything added?", "Which of my cards did you use?", "Does somebody have to be home to sign?", "Thanks! How long do I have to send it back if I hate it?", "Did they charge me for delivery?", "Who is bringing the package?", "Where is it being sent, and what is my order number?", "How long does it run on one charge?", "Is it lighter than the Nordvik?", "What color am I getting?", "How much of that was tax?", "So is it coming before Saturday?"]
    small_talk: ["My carpets thank you.", "No, wait, that was everything. Take care!", "Terrific, you made that painless."]
    refresh: ["The holiday deals went live just now. Rerun that vacuum search.", "Look at the same vacuum listings again, I am curious if anything is different."]
    changed: [["Great. Now find me an air fryer in the same budget.", {product_type: air fryer}], ["Out of interest, which vacuums would I have seen for up to 500?", {price_ceiling: "500"}], ["Search for refurbished ones too, for my mother.", {condition: refurbished}], ["Do you carry any cordless vacuums made by Miele?", {brand: Miele}], ["I also need a steam mop, nothing over 90 dollars.", {product_type: steam mop, price_ceiling: "90"}], ["Show me dishwashers from Bosch, at any price.", {product_type: dishwasher, brand: Bosch, price_ceiling: null}], ["What other things are there if you search for robot vacuum?", {product_type: robot vacuum}]]
    partial: ["Next find a humidifier that is quiet enough for a nursery.", "Search for a toaster that is made in the USA."]
    other_tool: ["What is a HEPA filter, anyway?"]
    new_question: ["How long does it take to charge up?", "How much does the box weigh with the packaging?", "Is there a warranty on the motor?", "When would the Nordvik have been delivered?", "Who pays the postage on a return?", "Okay good. I also want to hire a window cleaner.", "List everything I bought last month in a table.", "Thanks. Is there any snow in the forecast for Friday?"]
    action: ["Have it delivered to my office instead.", "Oops, cancel that order right away.", "Buy a second one as a gift."]
    ambiguous: ["Does it work with that thing I have?", "Could you find the other kind?"]
