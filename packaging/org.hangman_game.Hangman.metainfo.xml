<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hangman_game.Hangman</id>
  <name>Hangman</name>
  <summary>Guess the word before the picture is finished</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      The classic word game, made for schools and for word lovers. It works offline, has words with clues in
      English, Spanish, French and German, and plays a teacher's own spelling list straight from the clipboard.
    </p>
    <p>It also has a daily word, games for friends and teams, and a coach that reviews each round.</p>
  </description>
  <launchable type="desktop-id">hangman.desktop</launchable>
  <provides>
    <binary>hangman</binary>
    <binary>hangman-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
