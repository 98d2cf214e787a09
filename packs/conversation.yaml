# The format is described in docs/routing.md.
description: What a line of a conversation with a coding agent is

# The built-in rule table and model answer for whatever the words and examples below leave open.
# In a copy, add words or examples to correct them, add an intent of your own, or take one out.
base: conversation
fallback: none

intents:
  decision:
    description: Sets a choice, rule or limit that later work must respect
    examples: |
      We keep all timestamps in UTC.
      Never edit the vendored code by hand.
      From now on, every migration gets a rollback.
      Let's go with Postgres for the queue.
  task:
    description: Asks for a concrete piece of work
    examples: |
      Add a retry to the upload client.
      Fix the off-by-one in the pager.
      Can you rename this helper?
      Write a test for the empty list.
  intent:
    description: Names a want or a direction, with no concrete piece of work
    examples: |
      I want onboarding to feel lighter.
      The goal is an app that works offline.
      It would be nice to have fewer settings.
      I'd like this to scale to more teams.
  question:
    description: Asks for information
    examples: |
      Where is the session cookie set?
      Why does the build take so long?
      Is this function still called?
      How do the workers share the cache?
  outcome:
    description: Reports something that happened or was observed
    examples: |
      The deploy went through.
      The page is still blank after the reload.
      It crashed again on start.
      The login works now.
  result:
    description: Reports a measurement
    examples: |
      48 tests passed and 2 failed.
      The bundle went from 410 kB to 290 kB.
      Coverage is at 81%.
  why:
    description: Gives a reason
    examples: |
      That's because the token expires after an hour.
      The reason is that older phones lack the API.
      We did it that way since the vendor limits requests.
  commitment:
    description: Promises to do something
    examples: |
      I'll send you the logs tonight.
      I will update the docs after the release.
      I'm going to try it on staging myself.
  assumption:
    description: Supposes something that has not been checked
    examples: |
      I assume the ids are unique.
      It's probably a stale cache.
      My guess is that the proxy strips the header.
  insight:
    description: Draws a conclusion from what was found
    examples: |
      It turns out the two jobs share a lock.
      So the real problem is the ordering.
      I just realised that the hook runs twice.
  argue:
    description: Weighs options or objects to one
    examples: |
      On the other hand, a queue adds a moving part.
      I disagree, that would hide the error.
      Polling is simpler, but it wastes requests.
  none:
    description: Anything else
    examples: |
      ok
      Thanks!
      Good morning.
      Hmm, one second.
