package tengen.play.web;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.FluentWait;
import org.openqa.selenium.support.ui.WebDriverWait;
import tengen.rules.Point;
import tengen.rules.Pos;

/** Headless Chromium, with the gestures that the board needs. Every look waits for its object. */
public final class Browser implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final Duration POLL = Duration.ofMillis(100);

  private final ChromeDriver driver;

  public Browser(Path downloads) {
    // With both programs named, Selenium looks for none and downloads none.
    ChromeDriverService service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(
                new File(System.getProperty("chromedriver", "/usr/bin/chromedriver")))
            .withTimeout(PATIENCE)
            .build();
    ChromeOptions options = new ChromeOptions();
    options.setBinary(System.getProperty("chromium", "/usr/bin/chromium"));
    options.addArguments(
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--accept-lang=en",
        "--force-prefers-reduced-motion",
        "--window-size=1400,1000");
    options.setExperimentalOption(
        "prefs", Map.of("download.default_directory", downloads.toString()));
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
    driver = new ChromeDriver(service, options);
    forgetSize();
  }

  public void open(String url) {
    driver.get(url);
    find("body.ready");
  }

  public void reload() {
    driver.navigate().refresh();
    find("body.ready");
  }

  /** Drops the page's settings, and goes back to a desktop's screen. */
  public void forget() {
    driver.executeScript("localStorage.clear()");
    forgetSize();
  }

  public void resize(int width, int height, boolean phone) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
  }

  public boolean fitsWidth(int width) {
    return (Long) driver.executeScript("return document.documentElement.scrollWidth") <= width;
  }

  public void find(String selector) {
    use(selector, element -> {});
  }

  /** The page may redraw an element at any time, so it is found anew for each try. */
  public <T> T read(String selector, Function<WebElement, T> reading) {
    return waiting(selector)
        .until(page -> Optional.of(reading.apply(page.findElement(By.cssSelector(selector)))))
        .orElseThrow();
  }

  public void use(String selector, Consumer<WebElement> gesture) {
    read(
        selector,
        element -> {
          gesture.accept(element);
          return true;
        });
  }

  public void type(String selector, CharSequence... keys) {
    use(selector, element -> element.sendKeys(keys));
  }

  public void click(String selector) {
    waiting(selector)
        .until(
            page -> {
              WebElement element = page.findElement(By.cssSelector(selector));
              boolean enabled = element.isEnabled();
              element.click();
              return enabled;
            });
  }

  /** Two clicks on one spot, with time between them for the page to change. */
  public void clickTwice(String selector, Runnable between) {
    Rectangle box = read(selector, WebElement::getRect);
    for (int count = 1; count <= 2; count++) {
      for (String type : List.of("mousePressed", "mouseReleased")) {
        driver.executeCdpCommand(
            "Input.dispatchMouseEvent",
            Map.of(
                "type",
                type,
                "button",
                "left",
                "clickCount",
                count,
                "x",
                box.x + box.width / 2,
                "y",
                box.y + box.height / 2));
      }
      between.run();
    }
  }

  public void moveTo(String selector) {
    use(selector, element -> new Actions(driver, Duration.ZERO).moveToElement(element).perform());
  }

  /** As Ctrl+V does, with this text on the clipboard. */
  public void paste(String text) {
    driver.executeScript(
        "const clipboardData = new DataTransfer(); clipboardData.setData('text', arguments[0]);"
            + "document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));",
        text);
  }

  public void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  public void hover(String point) {
    pointAt(point).perform();
  }

  public void clickPoint(String point) {
    pointAt(point).click().perform();
  }

  public void tap(String point) {
    Map<String, Object> place = place(point);
    driver.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(place)));
    driver.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
  }

  /** Clicks each point, and waits for its stone. */
  public void play(String moves) {
    for (Point move : Pos.parse(moves)) {
      clickPoint(move.toString());
      find("[data-layer=stones] [data-point=" + move + "]");
    }
  }

  public void await(BooleanSupplier condition) {
    waiting("a condition").until(page -> condition.getAsBoolean());
  }

  public void awaitText(String selector, String text) {
    waiting(text + " in " + selector)
        .until(page -> page.findElement(By.cssSelector(selector)).getText().contains(text));
  }

  public void awaitCount(String selector, int count) {
    waiting(count + " of " + selector)
        .until(page -> page.findElements(By.cssSelector(selector)).size() == count);
  }

  public void awaitStones(int count) {
    awaitCount("#board [data-layer=stones] .stone", count);
  }

  /** What the console took for errors since the last call, other than refused entries. */
  public List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .filter(message -> !message.contains("status of 400"))
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private void forgetSize() {
    resize(1280, 800, false);
  }

  private FluentWait<WebDriver> waiting(String subject) {
    return new WebDriverWait(driver, PATIENCE, POLL)
        .withMessage(subject)
        .ignoring(StaleElementReferenceException.class, ElementNotInteractableException.class);
  }

  private Actions pointAt(String point) {
    Map<String, Object> place = place(point);
    return new Actions(driver, Duration.ZERO)
        .moveToLocation(((Number) place.get("x")).intValue(), ((Number) place.get("y")).intValue());
  }

  /** Where a point is in the window. */
  private Map<String, Object> place(String name) {
    Point point = Point.parse(name);
    List<?> place =
        (List<?>)
            driver.executeScript(
                "const at = new DOMPoint(...arguments).matrixTransform(board.getScreenCTM());"
                    + "return [at.x, at.y];",
                point.x(),
                point.y());
    return Map.of("x", place.get(0), "y", place.get(1));
  }
}
