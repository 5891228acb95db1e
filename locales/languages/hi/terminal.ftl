### What a player reads in a terminal. Messages that start with "plain-" are whole lines for a screen reader.
### Keep the letters that stand for keys (y, n, q, r, b), except that "y" may become locale-yes-key.

locale-yes = हाँ हां
locale-yes-key = y
locale-keys = बलौी
date-short = { $day }-{ $month }-{ $year }

## Keys, and what they do. These share a line, so keep them short.

key-enter = Enter
key-esc = Esc
key-tab = Tab
key-spacebar = Space
do-answer = जवाब
do-change = बदलें
do-send = भेजें
do-tick = टिक
do-place = लगाएँ
do-pick-up = उठाएँ
do-put-down = रखें
do-match = मिलाएँ
do-enlarge = चित्र बड़ा करें
do-other-pictures = बाकी चित्र
do-rules = नियम
do-back = वापस
do-quit = बाहर
do-next = अगला
do-results = नतीजे
do-leave = निकलें
do-keep-playing = खेलते रहें
do-join = जॉइन
do-next-field = अगला फ़ील्ड
do-cancel = रहने दें
do-move = ऊपर-नीचे
do-choose = चुनें
do-go-on = आगे
do-back-to-menu = मेन्यू पर लौटें
do-start = शुरू
do-wait = रुकें
do-again = फिर से
do-review = जवाब देखें
do-retry = गलत हुए { $count } दोहराएँ
do-retry-short = { $count } गलत दोहराएँ
more-below = नीचे और
more-above = ऊपर और
more-both = और

## Getting in

join-a-quiz = क्विज़ जॉइन करें
field-link = लिंक
field-address = पता
example-like = जैसे { $example }
example-code = 6 डिजिट
example-seat-code = या सीट कोड या आईडी
example-return-code = या अपना वापसी कोड
what-link = होस्ट का लिंक
what-address = होस्ट के लिंक वाला पता
what-code = रूम कोड
what-name = अपना नाम
type-it-first = पहले { $what } लिखें।
plain-type-it = { $what } लिखें, { $example }।
bad-address = यह पता नहीं है। लिंक ऐसा होता है: { $example }
bad-port = कोलन के बाद पोर्ट की संख्या 1 से 65535 तक होनी चाहिए।
unknown-host = { $host } नाम का कंप्यूटर नहीं मिला। लिंक की स्पेलिंग जाँचें।
no-quiz-there = { $address } पर कोई क्विज़ नहीं चल रही। लिंक जाँचें, और देखें कि होस्ट ने शुरू किया या नहीं।
unreachable = { $address } से जवाब नहीं आया। लिंक जाँचें, और देखें कि आप होस्ट वाले Wi-Fi पर हैं। होस्ट के कंप्यूटर का फ़ायरवॉल भी रोक सकता है।
not-a-room = { $address } से जवाब आया, पर वह quizcast रूम नहीं है। लिंक जाँचें।
untrusted = इस कंप्यूटर को { $address } पर भरोसा नहीं है ({ $why })। लिंक और इस कंप्यूटर की घड़ी जाँचें, या सर्वर चलाने वालों से पूछें।
host-silent = होस्ट से जवाब आना बंद हो गया। Wi-Fi जाँचकर फिर कोशिश करें।
connection-cut = कनेक्शन बार-बार टूट रहा है। लिंक और Wi-Fi जाँचकर फिर कोशिश करें।

## Over SSH, where a "return code" brings a player back to their seat

ssh-no-commands = यह क्विज़ है, यहाँ कमांड नहीं चलतीं। बिना कमांड के कनेक्ट करें।
ssh-no-such-room = इस कोड का रूम नहीं है। कोड @ से पहले लिखें, जैसा टीचर की स्क्रीन पर है।
return-code = वापसी कोड
no-such-return-code = इस वापसी कोड की कोई सीट नहीं है।
check-return-code = { no-such-return-code } कोड जाँचें, या अपना नाम लिखें।
coming-back = वापस आना है? अपना वापसी कोड लिखें।
way-back-name = अपनी सीट वापस पाने के लिए { $name } नाम से फिर जॉइन करें।
way-back-computer = अपनी सीट वापस पाने के लिए इसी कंप्यूटर से फिर कनेक्ट करें।
way-back-code = अपनी सीट वापस पाने के लिए फिर कनेक्ट करके { $code } लिखें।

## Playing

rule-press = अक्षर दबाएँ या उस पर क्लिक करें।
rule-type = अक्षर लिखकर Enter दबाएँ।
rule-other-kinds = दूसरी तरह के सवालों में जवाब देने का तरीका लिखा होगा।
advice-multi = टिक करने के लिए अक्षर दबाएँ, पूरा होने पर Enter।
advice-order = अक्षर क्रम से लिखें, या किसी को उठाकर खिसकाएँ।
advice-order-holding = तीरों से खिसकाएँ, या सही जगह क्लिक करें।
advice-match = ▸ वाले आइटम की जोड़ी का अक्षर दबाएँ।
advice-match-done = सब जोड़ियाँ बन गईं। भेजने के लिए Enter दबाएँ।
advice-typed = पूरा होने पर Enter दबाएँ।
advice-second-vote = यही वोट गिना जाएगा। जवाब बदलें, या Enter दबाकर भेजें।
order-unmoved = आपने कुछ नहीं खिसकाया। यही क्रम भेजना हो तो फिर Enter दबाएँ।
match-unfinished = बाकी जोड़ियाँ: { $count }। ऐसे ही भेजना हो तो फिर Enter दबाएँ।
rule-first-answer-alone = पहला जवाब ही मान्य है।
rule-leaving = बीच में छोड़ा गया गेम सेव नहीं होता।
card-waiting = अभी नहीं गया
card-yours = आपका जवाब
card-late = देर हो गई
badge-out = आउट
board-out = आउट
level-up = लेवल बढ़ा! अब { $level }।
out-still-counts = आप आउट हैं, पर अभ्यास जारी रखें: जवाब प्रतिशत में जुड़ेंगे।
out-alone = स्ट्राइक { $limit }: आप आउट!
no-strikes = स्ट्राइक नहीं
score = स्कोर { $score }
vote-legend = ░ पहला वोट   ▇ दूसरा वोट
ticked-rightly = टिक किया, सही
ticked-wrongly = टिक किया, पर गलत
left-unticked = सही, पर टिक नहीं किया
had-each-in-place = सही क्रम, और हर जगह कितनों की सही रही
had-each-pair = सही जोड़ियाँ, और हर जोड़ी कितनों ने मिलाई
you-put-it = आपने { ordinal } स्थान दिया
you-chose = आपने चुना: { $answer }
half-is-no-strike = आधा या ज़्यादा: स्ट्राइक नहीं
press-enter = आगे बढ़ने के लिए Enter दबाएँ
press-for-rules = नियमों के लिए ? या बाहर जाने के लिए q दबाएँ
leave-game = गेम छोड़ दें?
leave-unsaved = गेम छोड़ दें? यह सेव नहीं होगा।
parting = खेलने के लिए धन्यवाद, { $name }: { points } के साथ { place }।

## Playing in plain lines

plain-keys = दोहराने के लिए r, नियमों के लिए ? या बाहर जाने के लिए q लिखें।
plain-welcome = स्वागत है, { $name }! क्विज़ है { $title }, कुल { questions }।
plain-team = आपकी टीम { $team } है।
plain-waiting-to-start = होस्ट के शुरू करने का इंतज़ार है।
plain-all-well = अब सब ठीक है।
plain-out = आप आउट हैं, पर जवाब प्रतिशत में जुड़ेंगे।
plain-voting-over = वोटिंग खत्म। होस्ट का इंतज़ार है।
plain-talk = { talk } वोटिंग होस्ट के खोलने पर होगी।
plain-not-sent = { $choice } अभी नहीं गया।
plain-answered = आपने जवाब दे दिया है।
plain-answered-changeable = आपने जवाब दे दिया है। चाहें तो बदलें।
plain-locked-in = { $choice } लॉक हुआ।
plain-in-changeable = { $choice } पहुँच गया। बदलने के लिए दूसरा अक्षर लिखें।
plain-type-letters = { $letters } लिखें। { plain-keys }
plain-typed-keys = यहाँ दोहराने के लिए /r, नियमों के लिए /? या बाहर जाने के लिए /q लिखें।
plain-no-typed-question = कोई सवाल खुला नहीं है। { plain-typed-keys }
plain-choices = विकल्प:
plain-how-multi = सभी सही विकल्पों के अक्षर लिखें, जैसे A B।
plain-how-order = सभी अक्षर पहले से आखिरी तक लिखें, जैसे { $example }।
plain-how-match = बारी-बारी हर आइटम का अक्षर लिखें, जैसे { $example }। किसी को छोड़ने के लिए डैश लिखें।
plain-how-text = अपना जवाब लिखें। { plain-typed-keys }
plain-how-number = संख्या लिखें। { plain-typed-keys }
plain-how-unit = { $unit } में संख्या लिखें। { plain-typed-keys }
plain-readings = { $one } के लिए A, { $other } के लिए B, या दूसरी संख्या लिखें।
plain-response-not-sent = आपका जवाब अभी नहीं गया।
plain-no-question = कोई सवाल खुला नहीं है। { plain-keys }
plain-press-enter = अगले सवाल के लिए Enter दबाएँ।
plain-round-over = वह राउंड खत्म हो गया। { plain-press-enter }
plain-correct = सही! आपने { points } का स्कोर किया।
plain-partial = { verdict-partial }। आपने { points } का स्कोर किया।
plain-you-answered = आपका जवाब था { $answer }
plain-answer-is = सही जवाब है { $answer }
plain-or = या { $answer }
plain-right = सही: { $answer }
plain-wrong = गलत: { $answer }
plain-score = स्कोर: { points }।
plain-score-and-place = स्कोर: { points }, { place }।
plain-votes = वोट
plain-votes-for = { $choice } को { $votes }
plain-room = पूरा रूम
plain-answers = { $count } ने जवाब दिया
plain-commonest = सबसे आम जवाब
plain-group = { $answer }, { $count } ने दिया
plain-leaders = सबसे आगे
plain-row = { ordinal } स्थान, { $name }, { points }
plain-team-row = { ordinal } स्थान, { $team }, { $score }
plain-own-team-row = { ordinal } स्थान, { $team }, आपकी टीम, { $score }
plain-waiting-next = अगले सवाल का इंतज़ार है।
plain-waiting-final = फ़ाइनल नतीजों का इंतज़ार है।
plain-finished = { $headline }, { points } के साथ।
plain-grade = { $name }, आपका नतीजा: { right-of-attended }, { percent }।
plain-overall = यानी { percent-of-all }।
plain-stay = अगले गेम के लिए रुकें, या बाहर जाने के लिए q लिखें।

## The menu

tagline = पूरी क्लास के लिए क्विज़, या सिर्फ़ आपके लिए।
plain-hello = quizcast में स्वागत है। { tagline }
ask-name = आपका नाम क्या है?
plain-enter-goes-back = वापस जाने के लिए सिर्फ़ Enter दबाएँ।
menu-hello = नमस्ते, { $name }! आज क्या करें?
menu-rules-detail = गेम कैसे चलता है
menu-play = खेलें
menu-play-detail = अकेले क्विज़ खेलें
menu-leaderboard = लीडरबोर्ड
menu-leaderboard-detail = अब तक के टॉप 5
menu-host = होस्ट करें
menu-host-detail = क्लास के लिए क्विज़ चलाएँ
menu-join = जॉइन करें
menu-join-detail = किसी के रूम में खेलें
menu-resume = जारी रखें
menu-resume-detail = { $title } को आगे होस्ट करें
menu-name = नाम
menu-name-detail = दूसरे नाम से खेलें
menu-quit = बाहर
which-language = कौन-सी भाषा?
goodbye = फिर मिलेंगे, { $name }! खेलने के लिए धन्यवाद।
list-numbers = { $least } से { $most } तक कोई नंबर
list-or-key = { $keys }, या { $key }
list-press = { $keys } दबाएँ
list-another-digit = Enter या एक और डिजिट दबाएँ
plain-list-prompt = { $keys } लिखें। सिर्फ़ Enter दबाने पर { $default } चुना जाएगा।
plain-list-back = वापस जाने के लिए b लिखें।
plain-not-on-list = यह लिस्ट में नहीं है।
press-enter-to-go-back = वापस जाने के लिए Enter दबाएँ
guide-questions = सवाल
guide-one-right = हर सवाल का एक विकल्प सही है। उसका अक्षर दबाएँ, या A से F के लिए 1 से 6।
guide-first-answer = पहला जवाब ही मान्य है। कोई और बटन दबने से नुकसान नहीं।
guide-levels = सवाल आसान, फिर मध्यम, फिर कठिन: पैक में 5, 10 और 20 पॉइंट के।
guide-strike = जवाब गलत हो या समय निकल जाए, तो स्ट्राइक।
guide-three-strikes = सही जवाब से सारी स्ट्राइक माफ़। लगातार तीन हुईं तो आप आउट।
guide-alone = अकेले
guide-no-timer = टाइमर नहीं है। बिना स्ट्राइक खेलने के लिए पूरी क्विज़ चुनें।
guide-saved = गेम पूरा करने पर स्कोर सेव होता है। टॉप 5 लीडरबोर्ड में आते हैं।
guide-class = क्लास में
guide-together = हर सवाल सबको एक साथ मिलता है, और टाइमर चलता है।
guide-out = आउट होने पर भी जवाब देते रहें: वे प्रतिशत में जुड़ेंगे।
no-scores = अभी कोई स्कोर नहीं। गेम पूरा करें, पहला रिकॉर्ड आपका होगा।
scores-unread = स्कोर पढ़े नहीं जा सके: { $why }
speed-scoring = तेज़ी के पॉइंट
top-five = टॉप 5
plain-top-five = { $quiz } के टॉप 5:
plain-this-game = यह गेम

## Choosing a game to play alone

pick-category = विषय चुनें, { $name }।
group-packs = तैयार पैक
group-files = इस फ़ोल्डर की फ़ाइलें
group-command-line = कमांड लाइन से
another-file = दूसरी फ़ाइल
another-file-detail = आपके अपने सवाल, पाथ देकर
ask-path = सवालों की फ़ाइल कहाँ है?
field-path = पाथ
example-path = लिखें, या फ़ाइल यहाँ खींचकर छोड़ें
type-path-first = पहले सवालों की फ़ाइल का पाथ लिखें।
about-this-file = इस फ़ाइल के बारे में
which-part = कौन-सा हिस्सा?
everything = सब कुछ
which-level = कौन-सा लेवल?
whole-ladder = आसान से कठिन तक
every-level = सभी लेवल
how-many = कितने सवाल?
drawn-afresh = हर गेम में नए सिरे से चुने हुए
all-questions = सभी { $questions }
strikes-or-full = स्ट्राइक के साथ, या पूरी क्विज़?
three-strikes = तीन स्ट्राइक
out-after = लगातार { $limit } गलत पर आउट
full-quiz = पूरी क्विज़
full-quiz-detail = आखिरी सवाल तक खेलें
levels-climb = { $first } से { $last }
levels-mixed = मिले-जुले लेवल
untimed = टाइमर नहीं
seconds-each = हर सवाल पर { seconds }
ready = तैयार? y/n
ready-waiting = कोई जल्दी नहीं। तैयार हों तो y दबाएँ।
ready-puzzled = तैयार? y या n दबाएँ
plain-good-luck = शुभकामनाएँ, { $name }!
plain-ready-waiting = कोई जल्दी नहीं। तैयार हों तो y, या वापस जाने के लिए b लिखें।
plain-ready-puzzled = शुरू करने के लिए y, रुकने के लिए n, वापस जाने के लिए b या बाहर जाने के लिए q लिखें।

## The end of a game played alone

game-ends = गेम खत्म
plain-game-ends = गेम खत्म। आपका स्कोर { points } है।
plain-left-early = आपने गेम बीच में छोड़ा, इसलिए यह सेव नहीं हुआ।
saved = आपका स्कोर सेव हो गया।
saved-with-place = आपका स्कोर सेव हो गया: अब तक के स्कोर में { ordinal } स्थान।
not-saved = आपका स्कोर सेव नहीं हुआ: { $why }
practice-not-saved = अभ्यास लीडरबोर्ड में नहीं गिना जाता।
play-again = फिर खेलें? y/n
play-again-puzzled = फिर खेलें? y या n दबाएँ
play-again-or-retry = फिर खेलें? y, n या r दबाएँ
plain-play-again = फिर खेलने के लिए y या निकलने के लिए n लिखें{ $retry }।
plain-or-retry = (या गलत हुए { $count } सवाल दोहराने के लिए r)

picture-undescribed = बिना विवरण का चित्र
no-description = विवरण नहीं

## The teacher's home, and asking to be let in

give-it-again-to-ask = पहली बार है? जॉइन की मंज़ूरी माँगने के लिए यही नाम फिर लिखें।
menu-teach = पढ़ाएँ
menu-teach-detail = क्विज़, क्लास और अंक
home-is-open = आपका होम ब्राउज़र में खुला है। पढ़ाते समय यह विंडो खुली रखें। ब्राउज़र न खुला हो तो नीचे के लिंक पर जाएँ।
open-home-again = फिर खोलें
close-home = इसे और इसके रूम बंद करें

## Work at one's own pace

menu-practice-detail = आपके गलत हुए सवाल
work-quit-unsent = यह जवाब अभी सेव नहीं हुआ। इसके बिना बाहर जाने के लिए फिर q दबाएँ।
do-begin = शुरू
do-try-again = फिर करें
do-skip = छोड़ें
do-go-there = वहाँ जाएँ
do-hand-in = जमा करें
do-all-questions = लिस्ट, जमा
plain-work-begin = प्रयास शुरू करने के लिए Enter दबाएँ।
plain-work-keys = सिर्फ़ Enter से सवाल छोड़ें, /3 से तीसरे पर जाएँ, /l से बचे सवाल देखें, /h से जमा करें और /q से अभी के लिए रुकें।
plain-work-blanks = जवाब नहीं दिया: { $numbers }।
plain-work-confirm = { $warning } हाँ के लिए y लिखें।
