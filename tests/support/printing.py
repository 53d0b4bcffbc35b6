"""What a PDF says."""

import pypdfium2


def pages(pdf):
    """The words of each page, with single spaces between them."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]
