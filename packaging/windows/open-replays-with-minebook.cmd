@echo off
rem Has Explorer open replays and boards with the minebook.exe beside this file, for this user only.
rem Run it again after moving the folder, or with /remove to undo it.
setlocal
set "classes=HKCU\Software\Classes"
set "extensions=avf evf mvf rawvf rmv mbf mbpack"
if /i "%~1"=="/remove" goto remove

reg add "%classes%\Minebook.File" /ve /d "Minesweeper replay or board" /f >nul
reg add "%classes%\Minebook.File\DefaultIcon" /ve /d "%~dp0minebook.exe,0" /f >nul
reg add "%classes%\Minebook.File\shell\open\command" /ve /d "\"%~dp0minebook.exe\" \"%%1\"" /f >nul
rem This offers Minebook beside any program that already opens these files, rather than taking its place.
for %%e in (%extensions%) do reg add "%classes%\.%%e\OpenWithProgids" /v Minebook.File /t REG_NONE /f >nul
exit /b

:remove
for %%e in (%extensions%) do reg delete "%classes%\.%%e\OpenWithProgids" /v Minebook.File /f >nul
reg delete "%classes%\Minebook.File" /f >nul
