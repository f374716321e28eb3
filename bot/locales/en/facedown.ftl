## Commands

cmd-facedown = facedown
    .about = Ask a question that everyone answers in secret, and reveal all the answers at once
    .question = A vote, a sealed bid, orders for the night, or anything else
    .choices = The answers to pick from, with commas between. Without them, answers are typed
    .picks = How many answers each gives, in order: 1 to 5
    .players = Mention who answers, and the last answer reveals. Without them, anyone can answer
    .deadline = When to reveal at the latest, such as 5m, 8h or 2d
option-question = question
option-choices = choices
option-picks = picks
option-players = players

## The question

facedown-down =
    { $round ->
        [1] Face down
       *[other] Face down, round { $round }
    }
facedown-picks = { $count } picks each, in order
facedown-due = revealed { $when }
facedown-answered = Answered: { $players }
facedown-awaited = Waiting for: { $players }
facedown-open = Anyone can answer, until the asker or a GM reveals.
facedown-choose = Choose
facedown-reveal-now = Reveal now
facedown-reminder = { $players }: “{ $question }” still needs an answer. It is revealed { $when }.
facedown-notification = Answer in secret: { $question }
    .revealed = The answers are in: { $question }

## Answering

facedown-form = Answer in secret
    .label =
        { $count ->
            [1] Your answer
           *[other] Pick { $number } of { $count }
        }
facedown-own = Your answer:
    .secret = Nobody else sees it before the reveal, and you can change it until then.
facedown-change = Change

## The reveal

facedown-up =
    { $round ->
        [1] Face up
       *[other] Face up, round { $round }
    }
facedown-nobody = Nobody answered.
facedown-missing = No answer from { $players }
facedown-tied = (tie)
facedown-in-doubt = These bids cannot be compared for certain, so their order names no winner.
facedown-again = Another round

## The log

log-facedown-ask = Asked face down: “{ $question }”
log-facedown-reveal = Revealed, in round { $round }: “{ $question }”
log-facedown-answer = { $player } answered
recap-facedown =
    { $count ->
        [one] 1 face-down question
       *[other] { $count } face-down questions
    }

## Refusals

error-facedown-no-question = The question is empty. Type what the others are to answer.
error-facedown-picks = Each player can give 1 to { $limit } picks, not { $count }.
error-facedown-too-many-players = That mentions { $count } players, and a question takes { $limit }. Mention fewer.
error-facedown-too-many-choices = That is { $count } choices, and a question takes { $limit }. Give fewer, or none to have the answers typed.
error-facedown-one-choice = I find fewer than two different choices in “{ $typed }”. Put commas between them, or give none to have the answers typed.
error-facedown-long-choice = The choice “{ $typed }” has { $length } characters. Shorten it to { $limit }.
error-facedown-role = I cannot see who is in a role. Mention each player, or leave `players` out to let anyone answer.
error-facedown-no-mention = “{ $typed }” is not a mention. In `players`, type @ and pick each person from Discord's list.
error-facedown-no-member = { $player } is not a member of this server, and so could never answer. Leave them out.
error-facedown-bot = { $player } is a bot, and would never answer. Leave it out.
error-facedown-not-asked = This question was not put to you. Ask one of your own with `/facedown`.
error-facedown-full = { $limit } people have answered, which is all that one question takes.
error-facedown-blank =
    { $count ->
        [1] Your answer is empty, so it was not saved. Give one.
       *[other] This question needs all { $count } picks, so nothing was saved. Fill in each.
    }
error-facedown-revealed = The answers have been revealed already, so nothing was changed. **Another round** under the reveal asks again.
error-facedown-not-yours = Only whoever asked, or a GM, can reveal the answers early.
error-facedown-unanswered = Nobody has answered yet, so there is nothing to reveal. Call the question off?
    .offer = Call it off
error-facedown-commas = In “{ $typed }” I cannot tell the commas in numbers from those between choices. Put semicolons between the choices: `1,000; 2,000`.
error-facedown-or = Is “{ $typed }” one choice? If so, put semicolons between the choices. If not, use only commas: `Rock, Paper, Scissors`.
error-facedown-mention-choice = A menu cannot show a mention. In `choices`, type each name without @ or #.
error-facedown-awaited = No answer yet from { $players }. A reveal shows the others' answers and closes the question for good.
    .offer = Reveal without them
error-facedown-early = The deadline is { $when }, and more may want to answer. A reveal shows the answers and closes the question for good.
    .offer = Reveal now
error-facedown-answered-since = Someone has answered since, so the question stays. **Reveal now** ends it.
error-facedown-followed = Another round has begun already. Its question is further down.
error-facedown-gone = That question has been called off. Ask another with `/facedown`.

## Help

help-topic-facedown = Secret answers, in any game
    .text =
        Ask with `/facedown`. Everyone taps **Choose** and answers in secret, and one message reveals all. Not even a GM sees an answer before that.
        - **A vote, or rock, paper, scissors:** give `choices`, with commas between.
        - **A sealed bid, or orders for the night:** give none, and the answers are typed.
        - **Scripted actions:** `picks` asks each player for up to five, in order.
        - **The reveal** comes with the last answer from `players`, at the `deadline`, or when the asker or a GM taps **Reveal now**.
        - You can change your answer until then.
