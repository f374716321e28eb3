"""Playing the demo in Chromium, with the mouse and the keyboard."""

import contextlib
import os
import re
import shutil

from playwright.async_api import async_playwright, expect

from bot.demo.browser import open_demo

PHONE_WIDTH = 390
CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
# Keeps Chromium from calling home.
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=20_000)


@contextlib.asynccontextmanager
async def landing_page(url, width=1100, height=900, scale=1):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        size = {"width": width, "height": height}
        context = await browser.new_context(viewport=size, device_scale_factor=scale)
        page = await context.new_page()
        await page.goto(url)
        yield page
        await browser.close()


@contextlib.asynccontextmanager
async def phone(cast, link):
    """One of the demo's tabs, such as `#table`, as wide as a phone."""
    async with open_demo(cast) as demo, landing_page(demo.url, PHONE_WIDTH, 1500) as page:
        yield await Tab.open(page, link)


class Tab:
    def __init__(self, page):
        self.page = page

    @classmethod
    async def open(cls, landing, link):
        async with landing.context.expect_page() as opened:
            await landing.get_by_role("link", name=link).click()
        tab = cls(await opened.value)
        await expect(tab.page.locator("#preview-app")).to_have_attribute("aria-busy", "false")
        return tab

    def message(self, text):
        """The last message with a text."""
        return self.page.locator("#channel-message-list [data-message-id]", has_text=text).last

    async def height(self, text):
        """That of the last message with a text, in pixels, with the bot's name above it."""
        await self.sees(text)
        box = self.message(text)
        await box.scroll_into_view_if_needed()
        await self.page.wait_for_function(
            "box => [...box.querySelectorAll('.component-container img')]"
            ".every(image => image.complete && image.naturalHeight)",
            arg=await box.element_handle(),
        )
        return (await box.bounding_box())["height"]

    async def sees(self, text):
        await self.page.bring_to_front()
        await expect(self.message(text)).to_be_visible()

    async def be(self, name):
        async with self._acting("viewer"):
            await self.page.get_by_label("Viewing as").select_option(label=name)

    async def run(self, command, **options):
        page = self.page
        await page.bring_to_front()
        await page.locator("#channel-composer-input").fill(f"/{command}")
        await page.locator(".command-entry strong", has_text=re.compile(f"^/{command}$")).click()
        for name, value in options.items():
            box = page.locator(".command-row").get_by_label(re.compile(f"^{name}(, required)?$"))
            if not await box.count():
                await page.locator(".command-ghost").click()
                await (
                    page.locator(".command-suggestion-label").get_by_text(name, exact=True).click()
                )
            await box.fill(str(value))
        async with self._acting("run_command"):
            await page.locator("#send-message").click()

    async def tap(self, label):
        async with self._acting("click"):
            await self.page.get_by_role("button", name=label, exact=True).last.click()

    async def pick(self, menu, *positions):
        """Choose by position or by label."""
        async with self._acting("select"):
            await self.page.get_by_role("combobox", name=menu, exact=True).last.click()
            options = self.page.locator(".preview-select.is-open").get_by_role("option")
            for at in positions:
                await (
                    options.nth(at) if isinstance(at, int) else options.filter(has_text=at)
                ).click()
            apply = self.page.locator(".preview-select.is-open .select-apply")
            if await apply.count():
                await apply.click()

    async def fill_in(self, **fields):
        for label, value in fields.items():
            await self.page.locator("#modal-root").get_by_label(re.compile(label, re.I)).fill(value)
        async with self._acting("modal_submit"):
            await self.page.locator("#modal-root").get_by_role("button", name="Submit").click()

    @contextlib.asynccontextmanager
    async def _acting(self, kind):
        def is_answer(response):
            return response.url.endswith("/api/action") and f'"{kind}"' in (
                response.request.post_data or ""
            )

        await self.page.bring_to_front()
        # simcord rejects a step made on a page that has not yet caught up with the other tabs.
        async with self.page.expect_response("**/api/state*"):
            pass
        await self.page.wait_for_function(
            "() => !simcordPreview.pendingAction && simcordPreview.ready"
        )
        async with self.page.expect_response(is_answer) as answer:
            yield
        result = await (await answer.value).json()
        assert not result.get("rejected"), result
        await self.page.wait_for_function(
            "() => !simcordPreview.pendingAction && simcordPreview.ready"
        )
