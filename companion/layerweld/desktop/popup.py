"""The tray's menu on X11, where pystray draws none unless GTK is installed."""

import tkinter
from functools import cache, partial

from pystray import Icon, Menu, MenuItem
from Xlib import X

from layerweld.desktop.icon import draw_icon


def icon_with_popup(title: str, menu: Menu) -> Icon:
    def pop_up() -> None:
        if item := _choose(menu):
            item(icon)

    tile = draw_icon(128).crop((16, 16, 112, 112))  # Anything transparent would be drawn black.
    icon = Icon("layerweld", tile, title, Menu(MenuItem("Menu", pop_up, default=True)))
    # pystray waits for clicks without asking X for them, and few trays pass them on unasked.
    icon._window.change_attributes(event_mask=X.ExposureMask | X.StructureNotifyMask | X.ButtonPressMask)
    # It also asks for a place in the tray twice, and the second request can make the tray hide the icon.
    dock = icon._dock_window
    icon._dock_window = lambda: icon._systray_manager or dock()
    return icon


@cache
def _root() -> tkinter.Tk:
    """Kept for good: Tcl ends the process if another thread collects it."""
    root = tkinter.Tk()
    root.withdraw()
    return root


def _choose(menu: Menu) -> MenuItem | None:
    """Shows `menu` at the pointer, until an item is chosen or it is dismissed."""
    root = _root()
    chosen: list[MenuItem] = []
    popup = _widget(root, menu, chosen)
    popup.bind("<Unmap>", lambda _: root.after_idle(root.quit))
    popup.tk_popup(*root.winfo_pointerxy())
    root.mainloop()
    popup.destroy()
    root.update()
    return chosen[0] if chosen else None


def _widget(parent: tkinter.Misc, menu: Menu, chosen: list[MenuItem]) -> tkinter.Menu:
    widget = tkinter.Menu(parent, tearoff=False, relief="flat", activeborderwidth=4, background="white")
    for item in menu:
        if item is Menu.SEPARATOR:
            widget.add_separator()
        elif item.submenu:
            widget.add_cascade(label=item.text, menu=_widget(widget, item.submenu, chosen))
        else:
            widget.add_command(
                label=f"{item.text} ✓" if item.checked else item.text,
                state="normal" if item.enabled else "disabled",
                command=partial(chosen.append, item),
            )
    return widget
