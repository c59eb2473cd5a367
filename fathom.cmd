@echo off
rem Builds Fathom if its sources have changed, then runs it. Works from any folder.
setlocal
set "FATHOM_ROOT=%~dp0"
set "APP=%~dp0target\app"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1 || (echo error: Java was not found; install JDK 17 or newer>&2 & exit /b 1)

if not exist "%APP%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:FATHOM_ROOT; $built = (Get-Item target\app\built).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml, bot\lab\pom.xml, config\java.options, maps) + @(Get-ChildItem -Recurse engine\src\main, bot\src\main, bot\lab\src\main, viewer\src\main, maps); if ($sources | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }"
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1 || (echo error: Maven was not found; install it and put it on the PATH>&2 & exit /b 1)
echo Building Fathom...>&2
pushd "%FATHOM_ROOT%"
for %%D in (target\app viewer\target\lib bot\lab\target\lab engine\target\classes\fathom\maps) do if exist %%D rmdir /s /q %%D
mkdir target\app
call mvn -B -q package -Dmaven.test.skip=true -pl "viewer,bot/lab" -am >target\build.log 2>&1
if errorlevel 1 (type target\build.log>&2 & echo error: the build failed>&2 & popd & exit /b 1)
xcopy /q /i /y viewer\target\lib target\app\lib >nul
xcopy /q /i /y viewer\target\fx target\app\fx >nul
xcopy /q /i /y bot\lab\target\lab target\app\lab >nul
copy /y bot\lab\target\fathom-lab.jar target\app\lab >nul
copy /y viewer\target\fathom-viewer.jar target\app\lib >nul
popd
rem The archive of classes only makes it start faster, so a failure here is no error.
"%JAVA%" "@%FATHOM_ROOT%config\java.options" -p "%APP%\fx" -cp "%APP%\lib\*" "-XX:DumpLoadedClassList=%APP%\classes.txt" fathom.viewer.cli.Rehearsal "%APP%" >nul 2>&1
"%JAVA%" "@%FATHOM_ROOT%config\java.options" -p "%APP%\fx" -cp "%APP%\lib\*" -Xshare:dump "-XX:SharedClassListFile=%APP%\classes.txt" "-XX:SharedArchiveFile=%APP%\classes.jsa" >nul 2>&1
type nul >"%APP%\built"

:run
"%JAVA%" "@%FATHOM_ROOT%config\java.options" -p "%APP%\fx" -cp "%APP%\lib\*" "-XX:SharedArchiveFile=%APP%\classes.jsa" %FATHOM_JAVA_OPTIONS% fathom.viewer.cli.Main %*
exit /b %errorlevel%
